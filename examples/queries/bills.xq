(: What each senator owes: a join of two pages on the kind of drink. :)
for $senator in $inputs[1]//Row
for $drink in $inputs[2]//Row[@label = $senator/TypeOfCoffee]
let $owes := xs:decimal($senator/Cups/@value) * xs:decimal($drink/Price/@value)
order by $owes descending
return <bill><name>{string($senator/@label)}</name><owes>{$owes}</owes></bill>
