<?xml version="1.0" encoding="UTF-8"?>
<!-- One line for each row of the records shape that has at least $least cups. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output method="text"/>
  <xsl:param name="least" select="0"/>

  <xsl:template match="/">
    <xsl:for-each select="//Row[Cups/@value >= $least]">
      <xsl:value-of select="concat(@label, ' drinks ', Cups, ' cups of ', TypeOfCoffee, '&#10;')"/>
    </xsl:for-each>
  </xsl:template>
</xsl:stylesheet>
