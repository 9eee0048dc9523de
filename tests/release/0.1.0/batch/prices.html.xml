<?xml version="1.0"?>
<!DOCTYPE PriceList SYSTEM "prices.html.dtd">
<PriceList>
  <Drink>
    <Espresso>
      <Price>$2.10</Price>
    </Espresso>
    <Decaf>
      <Price>$2.20</Price>
    </Decaf>
  </Drink>
</PriceList>
