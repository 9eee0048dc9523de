<?xml version="1.0"?>
<orders>
  <order placed="2025-03-01">
    <zip>00501</zip>
    <total>19.90</total>
    <gift>true</gift>
  </order>
  <order placed="2025-03-02">
    <zip>10001</zip>
    <total>n/a</total>
  </order>
</orders>
