"""Random XPath 3.1 expressions, from a grammar in which `‹kind›` stands for an expression.

An engine may skip an error that does not bear on the answer, so what can fail stands only at the
top of an expression, under `risky`. The grammar keeps clear of the differences that
docs/queries.md lists, each of which has a test of its own.
"""

import re

XML = """<T xmlns:x="urn:x" xml:lang="en"><!--top--><Row n="Acme" k="2">\
<N v="364980000" d="2024-01-15">$364,980,000</N><N v="364980030" d="2023-12-31">b  c\u00a0d</N>\
<Row n="inner" k="1"><N v="0.1" d="2024-02-29">0.1</N><M v="-2.5">(2.5)</M></Row>\
<M v="0.125" x:u="%">12.5%</M></Row><?pi data?><Row n="it's" k="10"><N v="10" d="1999-07-04">10</N>\
<N>n/a</N><M v="9"/><p>a<!--c-->b<i>É_c<u>d</u></i>e</p><x:N v="0.2"> 7 </x:N></Row>\
<Row n="" k="2"><M v="-7" d="2024-01-15">Zoë &amp; co</M><N v="0">0</N></Row></T>"""

# One kind to a paragraph, with ` ; ` or a line break between its forms. Those before ` ;; ` end soon.
_GRAMMAR = r"""
top: ‹nodes› ; ‹nodes› ; ‹plain› ; count(‹plain›) ; sum(‹plain›/@v) ; ‹int› ; ‹double› ; ‹double›
‹decimal› ; ‹string› ; ‹string› ; ‹bool› ; ‹bool› ; ‹date› ; ‹time› ; ‹ints› ; ‹strings› ; ‹doubles›
‹risky› ; ‹risky› ; ‹risky› ; ‹pictured› ; ‹pictured› ; ‹nested› ; ‹rare›

plain: //‹name›‹sieve› ; //‹name›‹sieve›/‹name›‹sieve› ; /T/Row‹sieve›/‹name›‹sieve›‹sieve›

name: Row ; N ; M ; * ; *

sieve: [1] ; [2] ; [last()] ; [@v] ; [not(@d)] ; [@v ‹general› 0.1] ; [N/@v ‹general› 364980000]
[. = '10'] ; [contains(., 'b')] ; [starts-with(@n, 'i')] ; [M and @k = 2 or @n != 'Acme']

axis: child ; descendant ; descendant-or-self ; self ; parent ; ancestor ; ancestor-or-self
following ; following-sibling ; preceding ; preceding-sibling

test: ‹name› ; ‹name› ; node() ; text() ; comment() ; element() ; element(N) ; *:N ; x:* ; v
processing-instruction() ; attribute() ; document-node()

step: ‹name› ; .. ; @v ; @* ; text() ; ‹axis›::‹test› ; attribute::node() ;; ‹axis›::‹test›[‹filter›]
‹axis›::‹name›[‹filter›][‹filter›] ; (‹axis›::‹name›)[‹filter›] ; (‹step› | ‹step›) ; ‹name›[‹filter›]

filter: 1 ; 2 ; last() ; position() > 1 ; last() - 1 ; @v ; not(@d) ; 1.0 ; number(@k) ;; ‹step›
@v ‹general› ‹number› ; @d ‹general› ‹date› ; ‹date› ‹general› @d ; . = ‹string› ; ‹bool› ; ‹int›
@v = ../*/@v ; /T/Row[1] << . ; count(‹step›) ‹value› ‹int› ; ‹step›/‹step› ; string() = ‹string›

nodes: //N ; //Row ; //@v ; //text() ; /T/* ; //node() ; (/) ; //Nope ;; ‹nodes›/‹step›
‹nodes›/‹step› ; ‹nodes›/‹step› ; ‹nodes›//‹step› ; (‹nodes›)[‹filter›] ; (‹nodes› | ‹nodes›)
(‹nodes› except ‹nodes›) ; (‹nodes› intersect ‹nodes›) ; (‹nodes› ! ‹step›) ; reverse(‹nodes›)
outermost(‹nodes›) ; innermost(‹nodes›) ; tail(‹nodes›) ; root(‹node›) ; (‹nodes›, ‹nodes›)
(for $a in T, $b in T/Row return $b/‹step›) ; insert-before(‹nodes›, ‹small›, T/Row)
(let $n := ‹nodes› return $n/‹step›) ; sort(‹nodes›) ; sort(‹values›, (), function($v) { -$v })

node: (‹nodes›)[1] ; (‹nodes›)[last()] ; head(‹nodes›)

values: //@v ; //N/@v ; //M/@v ; //Nope/@v ;; ‹nodes›/@v ; (‹nodes›)[@v]/@v

cell: (//@v)[‹place›] ; (//@k)[‹place›]

day: (//@d)[‹place›]

place: 1 ; 2 ; 3 ; 4

small: 0 ; 1 ; 2 ; 3 ; 5 ; (-1)

general: = ; != ; < ; <= ; > ; >=

value: eq ; ne ; lt ; le ; gt ; ge

int: ‹small› ; 7 ; (-7) ; 12 ; 364980001 ;; count(‹nodes›) ; (‹int› + ‹int›) ; (‹int› - ‹int›)
(‹int› * ‹small›) ; (‹exact› idiv ‹divisor›) ; (‹int› mod 3) ; (‹int› mod -4) ; abs(‹int›)
string-length(‹text›) ; sum(‹ints›) ; year-from-date(‹day›) ; month-from-date(‹date›)
day-from-date(‹date›) ; days-from-duration(‹date› - ‹date›) ; xs:integer(‹decimal›)
round(‹int›, -1) ; (if (‹bool›) then ‹int› else ‹int›) ; (‹cell› idiv ‹divisor›)
fold-left(‹ints›, 0, function($a, $b) { $b - $a }) ; (‹nodes› => count()) ; array:size(array { ‹ints› })

divisor: 2 ; (-3) ; 0.5 ; 7

decimal: 0.125 ; 2.5 ; (-2.5) ; 0.1 ; 1234567.891 ; 0.005 ; 1.0 ;; xs:decimal(‹cell›)
(‹exact› + ‹decimal›) ; (‹decimal› * ‹small›) ; (‹exact› mod ‹divisor›) ; (‹int› div 8)
round(‹exact› div 7, 6) ; ‹rounding›(‹decimal›) ; round(‹decimal›, ‹small›)
round-half-to-even(‹decimal›, ‹small›) ; sum(‹values› ! xs:decimal(.)) ; (-‹decimal›)

exact: ‹int› ; ‹decimal›

rounding: round ; floor ; ceiling ; abs ; round-half-to-even

double: 1e0 ; 2.5e0 ; (-0.5e0) ; 0.1e0 ; 1e21 ; 1.5e-7 ; 364980000e0 ; 364980030e0 ; number(‹cell›) ;;
(‹operand› ‹arithmetic› ‹double›) ; (‹cell› ‹arithmetic› ‹operand›) ; sum(‹values›, 0e0) ; (-‹cell›)
‹rounding›(‹cell›) ; ‹rounding›(‹double›) ; round(‹cell›, ‹small›) ; number(‹node›) ; number(‹text›)
round-half-to-even(‹double›, ‹small›) ; ‹extreme›((‹doubles›, ‹double›)) ; avg((‹values›, ‹cell›))
math:sqrt(abs(‹cell›)) ; math:pow(‹cell›, 2) ; xs:double(‹exact›) ; xs:double('‹special›')

special: NaN ; INF ; -INF ; 0

extreme: min ; max

arithmetic: + ; - ; * ; div ; mod

number: ‹int› ; ‹decimal› ; ‹double›

operand: ‹number› ; ‹cell›

string: '' ; 'a' ; 'b' ; '10' ; 'Acme' ; ' a  b ' ; 'É_c' ; '1,234.5' ; 'a$b+c' ; '1_0' ; 'abab' ;;
string(‹node›) ; name(‹node›) ; local-name(‹node›) ; concat(‹text›, ‹exact›, ‹bool›)
(‹text› || ‹date›) ; substring(‹text›, ‹operand›) ; substring(‹text›, ‹position›, ‹position›)
normalize-space(‹text›) ; upper-case(‹text›) ; lower-case(‹text›) ; translate(‹text›, ‹string›, ‹string›)
substring-before(‹text›, ‹string›) ; substring-after(‹text›, ‹string›) ; string(‹exact›)
string-join(‹strings›, ‹string›) ; string-join(‹ints›) ; replace(‹text›, ‹regex›, ‹replacement›‹flags›)
encode-for-uri(‹text›) ; codepoints-to-string(reverse(string-to-codepoints(‹text›)))
(‹text› => upper-case() => normalize-space()) ; string(xs:untypedAtomic(‹exact›)) ; string(‹time›)
normalize-unicode(‹text›, 'NFD')

text: ‹string› ; ‹string› ; ‹node›

position: ‹small› ; 1.5 ; 2.5 ; (-0.5) ; xs:double('‹special›')

regex: 'a' ; '\s+' ; '\w+' ; '\W' ; '[,.]' ; '(\d)(\d)' ; '(a)|(b)' ; '^.' ; '.$' ; '\p{Lu}' ; 'A B'
'[a-z-[b]]' ; '\S\S' ; '(.)\1' ; '[^\d\s]+?' ; '\$'

replacement: '' ; '-' ; '$1' ; '[$0]' ; '$2$1' ; '\$' ; '\\' ; '$10'

flags: ‹› ; ‹› ; , 'i' ; , 'x' ; , 'q' ; , 'sm'

bool: true() ; false() ;; (‹number› ‹value› ‹number›) ; (‹double› ‹value› ‹double›)
(‹values› ‹general› ‹number›) ; (‹number› ‹general› ‹values›) ; (‹ints› ‹general› ‹doubles›)
(‹string› ‹value› ‹string›) ; (‹nodes› ‹general› ‹string›) ; (‹values› = ‹values›)
(‹nodes› != ‹nodes›) ; (‹date› ‹general› //@d) ; (//@d ‹general› ‹date›) ; (‹day› ‹general› ‹day›)
(‹date› ‹value› ‹date›) ; (‹cell› ‹value› ‹cell›) ; (‹bool› and ‹bool›) ; (‹bool› or ‹bool›)
not(‹nodes›) ; boolean(‹number›) ; boolean(‹string›) ; exists(‹nodes›) ; empty(‹ints›)
contains(‹text›, ‹text›) ; starts-with(‹text›, ‹string›) ; ends-with(‹text›, ‹string›)
matches(‹text›, ‹regex›‹flags›) ; (some $v in ‹values› satisfies $v > ‹number›)
(every $v in ‹values›, $w in ‹ints› satisfies $v != $w) ; deep-equal(‹ints›, ‹ints›)
(‹string› castable as xs:‹type›) ; (‹span› ‹value› ‹span›) ; (‹bool› ‹value› ‹bool›)

type: integer ; decimal ; double ; date ; boolean ; string ; gYear

date: xs:date('2024-01-15') ; xs:date('2023-12-31') ; xs:date('2021-01-03') ; xs:date(‹day›) ;;
(‹date› + ‹span›) ; (‹date› - ‹span›) ; (‹months› + ‹date›) ; (‹date› - ‹months›) ; xs:date(‹time›)
‹extreme›(//@d ! xs:date(.))

time: xs:dateTime('2024-02-29T00:05:09') ; xs:dateTime('2023-11-22T12:30:00.25') ;;
dateTime(‹day›, xs:time('23:59:59')) ; (‹time› + ‹span›) ; (‹time› - ‹months›) ; xs:dateTime(‹date›)

span: xs:dayTimeDuration('P1D') ; xs:dayTimeDuration('PT36H') ;; (‹date› - ‹date›)
(‹time› - ‹time›) ; (‹span› * ‹small›) ; (‹span› div 2) ; sum((‹span›, ‹span›))

months: xs:yearMonthDuration('P1M') ; xs:yearMonthDuration('-P1Y2M')

ints: () ; (1 to 4) ; (3, 1, 3, 2) ;; (‹int›, ‹ints›) ; (‹small› to (//@k)[‹place›]) ; sort(‹ints›)
‹ints›[. ‹general› ‹int›] ; subsequence(‹ints›, ‹position›, ‹position›) ; remove(‹ints›, ‹small›)
distinct-values(‹ints›) ; index-of(‹ints›, ‹operand›) ; index-of(‹values›, ‹string›)
(‹nodes› ! position()) ; (‹nodes›/last()) ; (‹nodes›/(preceding-sibling::* ! position()))
(for $i in ‹ints›, $j in (1, $i) return $i - $j) ; filter(‹ints›, function($i) { $i mod 2 = 1 })
for-each(‹ints›, abs#1) ; for-each(‹strings›, string-length#1) ; compare(‹text›, ‹text›)
(let $i := ‹int› return (for-each(‹ints›, function($i) { $i + 1 }), $i))
(‹ints› ! (let $i := . return function($j) { $i * $j })) ! .(2) ; array { ‹ints› }?*
for-each-pair(‹ints›, ‹ints›, function($a, $b) { $a - $b }) ; fold-right(‹ints›, (), function($a, $b) { $b, $a })

doubles: (1e0, 2.5e0) ;; (‹values› ! number()) ; (‹double›, ‹doubles›) ; (‹values›/(. * 2))
distinct-values(‹doubles›) ; sort(‹doubles›) ; ‹extreme›(‹values›) ; avg(‹values›)

strings: ('b', 'a', 'B') ;; (‹nodes›/name()) ; (‹nodes› ! string()) ; tokenize(‹text›)
tokenize(‹text›, ‹regex›‹flags›) ; sort(‹strings›) ; distinct-values(‹nodes›) ! string()
‹extreme›(‹strings›) ; (‹nodes›/normalize-space()) ; for-each(‹strings›, substring(?, 2))
(‹nodes›/path()) ; sort(‹strings›, (), string-length#1)

nested: map { 'a': ‹ints›, 'b': ‹string› } ; [‹ints›, ‹string›, ‹double›] ; array { ‹strings› }
map { 'a': ‹int›, 2: ‹date› }(2) ; map:merge(‹ints› ! map:entry(., position())) ; [‹int›, ‹int›]?2
(//Row ! map { 'n': string(@n), 'v': sum(*/@v) }) ; (//Row ! [@k + 1, name()]) ; array:sort(array { ‹ints› })
map:put(map { 'a': 1 }, ‹string›, ‹int›) ; array:reverse([‹ints›, ‹int›]) ; array:flatten([[‹ints›], ‹int›])
map:contains(map { 'a': 1, 10: 2 }, ‹string›) ; array:for-each(array { ‹ints› }, function($i) { -$i })
(//Row ! map { 'k': number(@k) })[?k > ‹small›]?k ; array:join(([‹int›], [‹ints›])) ; sum([‹int›, ‹int›])
array:append([1], ‹ints›) ; array:subarray([1, 2, 3, 4], ‹place›) ; map:remove(map { 1: 2, 3: 4 }, ‹ints›)
map { 'Acme': 1, 'inner': 2 }(//Row[‹place›][../self::T]/@n => string()) ; parse-json('{"a": [1.5, null, "x"]}')?a

pictured: format-number(‹operand›, '‹figures›') ; format-number(‹operand›, '‹figures›')
format-date(‹date›, '‹calendar› ‹calendar›') ; format-date(‹day›, '‹calendar›', 'en', (), ())
format-dateTime(‹time›, '‹calendar› ‹clock›') ; format-time(xs:time(‹time›), '[[‹clock›]]')
format-integer(‹int›, '‹numbering›')

figures: 0 ; # ; 0.00 ; #.## ; #,##0 ; #,##0.00 ; $#,##0.0#;($#,##0.0#) ; 0% ; 0.0% ; 000 ; .00 ; #.0
#,### ; #,##,##0 ; 0,000.0 ; ##,##0 m ; 0.0e0 ; 0.000,0 ; #‰ ; 0.## ; .# ; ####,##0

calendar: [Y] ; [Y0001]-[M01]-[D01] ; [MNn] ; [MN,*-3] ; [Mn,3-3] ; [D1o] ; [FNn] ; [F] ; [Y01] ; [d]
[W] ; [M]/[D] ; [Y,2-2] ; [D,2] ; [F1] ; [Dw] ; [MI] ; [FNn,*-3] ; [D001] ; [Y,*-2] ; [M,2-2]

clock: [H01]:[m01]:[s01] ; [h]:[m] [P] ; [PN] ; [H] ; [s] ; [f001] ; [h01] [Pn] ; [m1]

numbering: 1 ; 001 ; #,##0 ; I ; i ; a ; A ; w ; Ww ; 1;o

anything: ‹atom› ; ‹atom› ; ‹cell› ; ‹day› ; (//N)[1] ; ()

atom: 2 ; 0 ; (-7) ; 2.5 ; 0e0 ; 1.5e0 ; '3' ; 'a' ; ' 1e2 ' ; true() ; xs:date('2024-01-15')
xs:dayTimeDuration('P1D') ; xs:untypedAtomic('1_0') ; 'inf' ; '2024-02-30'

risky: ‹anything› ‹operator› ‹anything› ; ‹anything› ‹operator› ‹anything› ; ‹unary›(‹anything›)
‹unary›(‹anything›) ; xs:‹type›(‹anything›) ; ‹anything› cast as xs:‹type›?
‹anything› castable as xs:‹type› ; ‹anything› instance of ‹sequence› ; ‹nodes› instance of ‹sequence›
‹number› instance of xs:double ; ‹node› ‹precedes› ‹node› ; -‹anything› ; ‹unary›(//M/@v) ; //M/@v ‹operator› 1
‹atom› ‹general› ‹anything›
deep-equal(‹anything›, ‹anything›) ; deep-equal(‹node›, ‹node›) ; distinct-values((‹anything›, ‹anything›))

operator: ‹arithmetic› ; ‹value› ; idiv ; || ; and

precedes: is ; << ; >>

unary: ‹rounding› ; ‹extreme› ; sum ; avg ; number ; string ; boolean ; not ; data ; string-length
upper-case ; year-from-date ; exactly-one ; zero-or-one ; name ; days-from-duration ; math:log10

sequence: xs:‹type› ; xs:‹type›* ; node()+ ; element()* ; attribute()? ; item() ; text()* ; xs:numeric
empty-sequence() ; xs:untypedAtomic ; element(N)+ ; document-node()

rare: (‹nodes›/has-children()) ; (‹nodes›/lang('en')) ; (‹nodes›/node-name()) ; (‹nodes›/namespace-uri())
contains-token(‹strings›, ‹string›) ; serialize((‹nodes›/self::N)[1]) ; parse-xml('<a>1<b/></a>')/a/‹step›
analyze-string(‹text›, ‹regex›)/*/string() ; codepoint-equal(‹text›, ‹text›) ; iri-to-uri(‹text›)
contains(‹text›, 'A', 'http://www.w3.org/2005/xpath-functions/collation/html-ascii-case-insensitive')
sort(‹strings›, 'http://www.w3.org/2013/collation/UCA?lang=en') ; hours-from-dateTime(‹time›)
adjust-dateTime-to-timezone(‹time›, xs:dayTimeDuration('-PT5H')) ; seconds-from-dateTime(‹time›)
(‹span› div xs:dayTimeDuration('PT6H')) ; (‹months› * ‹decimal›) ; xs:gYearMonth(‹date›) ; unordered(‹int›)
xml-to-json(json-to-xml('[1, "a"]')) ; apply(concat#2, [‹string›, ‹int›]) ; escape-html-uri(‹text›)
adjust-date-to-timezone(xs:date('2024-01-15+02:00'), ‹zone›) ; hours-from-duration(‹span›)
adjust-dateTime-to-timezone(xs:dateTime('2024-01-15T01:00:00+02:00'), ‹zone›)
adjust-time-to-timezone(xs:time('01:00:00+02:00'), ‹zone›) ; serialize(‹nested›, map { 'method': 'json' })

zone: () ; xs:dayTimeDuration('-PT5H') ; xs:dayTimeDuration('PT0H') ; xs:dayTimeDuration('PT9H')
"""


def _forms(text):
    return [form for form in re.split(r" ; |\n", text.strip()) if form]


KINDS = {"": ([""], [])}
for _paragraph in _GRAMMAR.strip().split("\n\n"):
    _kind, _, _rest = _paragraph.partition(": ")
    _short, _, _long = _rest.partition(" ;;")
    KINDS[_kind] = _forms(_short), _forms(_long)


def expression(random, kind="top", depth=3):
    short, long = KINDS[kind]
    goes_deeper = bool(long) and depth > 0 and random.random() < 0.85
    form = random.choice(long if goes_deeper else short)
    return re.sub(r"‹(\w*)›", lambda slot: expression(random, slot[1], depth - goes_deeper), form)
