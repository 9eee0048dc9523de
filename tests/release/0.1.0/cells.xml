<?xml version="1.0"?>
<tables version="1">
  <table number="2" source="results.html" title="Results" kind="column-row-wise">
    <corner/>
    <column n="1" source-column="2"><heading period="2024">2024</heading></column>
    <column n="2" source-column="3"><heading period="2023">2023</heading></column>
    <row source-row="2" section="true">
      <heading>Sales</heading>
    </row>
    <row source-row="3">
      <heading parent="true">Sales</heading>
      <heading>Flour</heading>
      <cell column="1" type="number" value="1250" unit="USD" scale="3">$1,250</cell>
      <cell column="2" type="number" value="1100" unit="USD" scale="3">$1,100</cell>
    </row>
    <row source-row="4" notes="1">
      <heading parent="true">Sales</heading>
      <heading>Feed</heading>
      <cell column="1" type="number" value="310" scale="3">310</cell>
      <cell column="2" type="missing">n/a</cell>
    </row>
    <row source-row="5" total="true">
      <heading parent="true">Sales</heading>
      <heading>Total sales</heading>
      <cell column="1" type="number" value="1560" unit="USD" scale="3">$1,560</cell>
      <cell column="2" type="number" value="1100" unit="USD" scale="3">$1,100</cell>
    </row>
    <row source-row="6">
      <heading>Net result</heading>
      <cell column="1" type="number" value="-42" unit="USD" scale="3">$(42)</cell>
      <cell column="2" type="number" value="87" unit="USD" scale="3">$87</cell>
    </row>
    <note n="1" mark="1">Sold since March 2024.</note>
    <note n="2">(In thousands)</note>
  </table>
  <table number="3" source="results.html" title="Mills" kind="column-wise">
    <corner><heading>Mill</heading></corner>
    <column n="1" source-column="2"><heading>Opened</heading></column>
    <column n="2" source-column="3"><heading>Head count</heading></column>
    <row source-row="2" links="https://example.org/quay">
      <heading>Quay</heading>
      <cell column="1" type="date" value="1998-04-01">1998-04-01</cell>
      <cell column="2" type="number" value="31">31</cell>
    </row>
    <row source-row="3">
      <heading>Upland</heading>
      <cell column="1" type="date" value="2024-03-11">2024-03-11</cell>
      <cell column="2" type="number" value="12">12</cell>
    </row>
  </table>
  <table number="1" source="flies.html" title="A test table with merged cells" kind="column-row-wise">
    <corner/>
    <column n="1" source-column="2"><heading>Average</heading><heading>height</heading></column>
    <column n="2" source-column="3"><heading>Average</heading><heading>weight</heading></column>
    <column n="3" source-column="4"><heading>Red eyes</heading></column>
    <row source-row="3">
      <heading>Males</heading>
      <cell column="1" type="number" value="1.9">1.9</cell>
      <cell column="2" type="number" value="0.003">0.003</cell>
      <cell column="3" type="number" value="40" unit="%">40%</cell>
    </row>
    <row source-row="4">
      <heading>Females</heading>
      <cell column="1" type="number" value="1.7">1.7</cell>
      <cell column="2" type="number" value="0.002">0.002</cell>
      <cell column="3" type="number" value="43" unit="%">43%</cell>
    </row>
  </table>
</tables>
