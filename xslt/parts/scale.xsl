<?xml version="1.0" encoding="UTF-8"?>
<!--
  A first pass, so that no figure is printed without its scale. It gives the cells shape again.

  - Figures keep their text. Where the table's own words do not give their scale, a remark does,
    and a figure that has another scale gets a footnote.
  - Where the scale is multiplied into the values, those are printed in place of the texts.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common" exclude-result-prefixes="exsl">

  <xsl:key name="column" match="column" use="concat(generate-id(..), ' ', @n)"/>

  <!-- A number that needs to be told its scale: no percentage, and not `$2 million` or `5bn`. -->
  <xsl:key name="amount" use="generate-id()" match="cell[@type = 'number' and not(@unit = '%') and (
    not(@scale) or translate(substring(., string-length()), '0123456789)$€£¥', '') = ''
    or contains(concat('|kr|zł|Kč|Ft|円|元|원|', @unit, '|'),
      concat('|', translate(., '0123456789.,()-− &#160;', ''), '|')))]"/>

  <xsl:template match="/">
    <xsl:variable name="prepared"><xsl:apply-templates select="tables" mode="prepare"/></xsl:variable>
    <xsl:apply-templates select="exsl:node-set($prepared)/tables"/>
  </xsl:template>

  <xsl:template match="*" mode="prepare">
    <xsl:param name="main"/>
    <xsl:param name="in-full"/>
    <xsl:copy>
      <xsl:copy-of select="@*"/>
      <xsl:apply-templates mode="prepare">
        <xsl:with-param name="main" select="$main"/>
        <xsl:with-param name="in-full" select="$in-full"/>
      </xsl:apply-templates>
    </xsl:copy>
  </xsl:template>

  <xsl:template match="table" mode="prepare">
    <xsl:variable name="untold"><xsl:call-template name="is-untold"/></xsl:variable>
    <xsl:choose>
      <xsl:when test="processing-instruction('scale-applied')">
        <table>
          <xsl:copy-of select="@*"/>
          <xsl:apply-templates select="*[not(self::note)]" mode="prepare">
            <xsl:with-param name="in-full" select="true()"/>
          </xsl:apply-templates>
          <note above="true">(Amounts in full: any scale that the page states is multiplied in)</note>
          <xsl:copy-of select="note"/>
        </table>
      </xsl:when>
      <xsl:when test="string($untold)"><xsl:call-template name="told"/></xsl:when>
      <xsl:otherwise><xsl:copy-of select="."/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <!-- On a table: some text if no word above or beside some figure gives its scale. -->
  <xsl:template name="is-untold">
    <xsl:variable name="table" select="generate-id()"/>
    <xsl:variable name="about">
      <xsl:for-each select="@title | corner | stub | note[not(@mark | link)][string-length() &lt; 200]">
        <xsl:value-of select="."/>
      </xsl:for-each>
    </xsl:variable>
    <xsl:for-each select="row[cell/@scale]">
      <xsl:variable name="beside">
        <xsl:value-of select="$about"/>
        <xsl:for-each select="heading"><xsl:value-of select="."/></xsl:for-each>
      </xsl:variable>
      <xsl:for-each select="cell[@scale][key('amount', generate-id())]">
        <xsl:variable name="word"><xsl:call-template name="scale-word"/></xsl:variable>
        <xsl:variable name="said" select="translate(
          concat($beside, key('column', concat($table, ' ', @column))), 'THOUSANDMILBR', 'thousandmilbr')"/>
        <xsl:if test="not(contains($said, substring($word, 1, 7)))">x</xsl:if>
      </xsl:for-each>
    </xsl:for-each>
  </xsl:template>

  <!-- On a table: a copy with a remark for the first figure's scale, and footnotes for others. -->
  <xsl:template name="told">
    <xsl:variable name="main" select="number(row/cell[@scale][key('amount', generate-id())]/@scale)"/>
    <xsl:variable name="others">
      <xsl:for-each select="row/cell[not(@scale = $main)][key('amount', generate-id())]">
        <xsl:sort select="sum(@scale)" data-type="number"/>
        <note n="scale{sum(@scale)}">
          <xsl:attribute name="mark"><xsl:call-template name="scale-mark"/></xsl:attribute>
          <xsl:text>In </xsl:text>
          <xsl:call-template name="scale-word"/>
        </note>
      </xsl:for-each>
    </xsl:variable>
    <table>
      <xsl:copy-of select="@*"/>
      <xsl:apply-templates select="*" mode="prepare">
        <xsl:with-param name="main" select="$main"/>
      </xsl:apply-templates>
      <note above="true">
        <xsl:text>(In </xsl:text>
        <xsl:call-template name="scale-word"><xsl:with-param name="scale" select="$main"/></xsl:call-template>
        <xsl:if test="string($others)">, except where marked</xsl:if>
        <xsl:text>)</xsl:text>
      </note>
      <xsl:copy-of select="exsl:node-set($others)/note[not(@n = preceding-sibling::*[1]/@n)]"/>
    </table>
  </xsl:template>

  <xsl:template match="cell" mode="prepare">
    <xsl:param name="main"/>
    <xsl:param name="in-full"/>
    <cell>
      <xsl:copy-of select="@*"/>
      <xsl:if test="$main and sum(@scale) != $main and key('amount', generate-id())">
        <xsl:attribute name="notes"><xsl:value-of select="concat(@notes, ' scale', sum(@scale))"/></xsl:attribute>
      </xsl:if>
      <xsl:choose>
        <xsl:when test="$in-full and @type = 'number' and not(@unit = '%') and translate(., '$€£¥', '') != @value">
          <xsl:call-template name="amount"/>
          <xsl:for-each select=".//link"><xsl:text> </xsl:text><link href="{@href}"/></xsl:for-each>
        </xsl:when>
        <xsl:otherwise><xsl:copy-of select="node()"/></xsl:otherwise>
      </xsl:choose>
    </cell>
  </xsl:template>

  <!-- On a cell: its value, as -$1,234,000.5 or 1,234,000 SEK. -->
  <xsl:template name="amount">
    <xsl:variable name="size" select="translate(@value, '-', '')"/>
    <xsl:variable name="whole" select="substring-before(concat($size, '.'), '.')"/>
    <xsl:variable name="sign" select="substring(translate(., translate(., '$€£¥', ''), ''), 1, 1)"/>
    <xsl:if test="$size != @value">-</xsl:if>
    <xsl:value-of select="$sign"/>
    <xsl:call-template name="grouped"><xsl:with-param name="digits" select="$whole"/></xsl:call-template>
    <xsl:value-of select="substring-after($size, $whole)"/>
    <xsl:if test="@unit and not($sign) and translate(., '0123456789.,()-− &#160;', '')"><xsl:value-of select="concat(' ', @unit)"/></xsl:if>
  </xsl:template>

  <!-- Not format-number, which has only the digits of a double. -->
  <xsl:template name="grouped">
    <xsl:param name="digits"/>
    <xsl:variable name="rest" select="(string-length($digits) - 3) * (string-length($digits) &lt; 40)"/>
    <xsl:if test="$rest > 0">
      <xsl:call-template name="grouped">
        <xsl:with-param name="digits" select="substring($digits, 1, $rest)"/>
      </xsl:call-template>
      <xsl:text>,</xsl:text>
    </xsl:if>
    <xsl:value-of select="substring($digits, $rest + 1)"/>
  </xsl:template>

  <xsl:template name="scale-word">
    <xsl:param name="scale" select="sum(@scale)"/>
    <xsl:choose>
      <xsl:when test="$scale = 0">units</xsl:when>
      <xsl:when test="$scale = 3">thousands</xsl:when>
      <xsl:when test="$scale = 6">millions</xsl:when>
      <xsl:when test="$scale = 9">billions</xsl:when>
      <xsl:when test="$scale = 12">trillions</xsl:when>
      <xsl:otherwise>10^<xsl:value-of select="$scale"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <!-- Late letters, which a page's own footnotes seldom reach: u for units, v for thousands. -->
  <xsl:template name="scale-mark">
    <xsl:value-of select="substring(concat(substring('ijklunovpqwrsxtmy', sum(@scale) + 5, 1), 'z'), 1, 1)"/>
  </xsl:template>
</xsl:stylesheet>
