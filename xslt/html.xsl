<?xml version="1.0" encoding="UTF-8"?>
<!--
  A clean, accessible HTML page: th, scope and headers name every value's headings.

  Parameters: lang, the page's language; fragment=yes for the tables alone.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common" exclude-result-prefixes="exsl">

  <xsl:include href="parts/layout.xsl"/>
  <xsl:output method="html" encoding="UTF-8" indent="yes"/>

  <xsl:param name="lang" select="''"/>
  <xsl:param name="fragment" select="'no'"/>

  <xsl:template match="/tables">
    <xsl:choose>
      <xsl:when test="$fragment = 'yes'"><xsl:apply-templates select="table"/></xsl:when>
      <xsl:otherwise><xsl:call-template name="page"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template name="page">
    <xsl:text disable-output-escaping="yes">&lt;!DOCTYPE html>&#10;</xsl:text>
    <html>
      <xsl:if test="$lang"><xsl:attribute name="lang"><xsl:value-of select="$lang"/></xsl:attribute></xsl:if>
      <head>
        <title><xsl:value-of select="table[1]/@title"/></title>
        <style>
table { border-collapse: collapse; margin: 1.5em 0 0.5em }
caption { font-weight: bold; text-align: left }
th, td { border: 1px solid #999; padding: 0.2em 0.5em }
tbody th { font-weight: normal; text-align: left }
.section th, .total th, .total td { font-weight: bold }
.number { text-align: right }
</style>
      </head>
      <body><xsl:apply-templates select="table"/></body>
    </html>
  </xsl:template>

  <xsl:template match="table">
    <xsl:variable name="layout">
      <xsl:apply-templates select="." mode="layout">
        <xsl:with-param name="id" select="concat('t', position())"/>
      </xsl:apply-templates>
    </xsl:variable>
    <xsl:variable name="grid" select="exsl:node-set($layout)"/>
    <xsl:call-template name="notes"><xsl:with-param name="above" select="true()"/></xsl:call-template>
    <!-- The role says that it is data, and whole, even if it has one row or no headings. -->
    <table role="table">
      <!-- TABLE is the title of a table that has none. -->
      <xsl:if test="@title != 'TABLE'"><caption><xsl:value-of select="@title"/></caption></xsl:if>
      <xsl:if test="$grid/head/line"><thead><xsl:apply-templates select="$grid/head/line"/></thead></xsl:if>
      <tbody><xsl:apply-templates select="$grid/body/line"/></tbody>
    </table>
    <xsl:call-template name="notes"/>
  </xsl:template>

  <xsl:template match="note" mode="paragraph">
    <p class="note"><xsl:apply-templates select="." mode="wording"/></p>
  </xsl:template>

  <xsl:template match="line">
    <tr>
      <xsl:apply-templates select="@kind"/>
      <!-- Not two patterns: libxslt tests a pattern's predicate in time linear in the siblings. -->
      <xsl:for-each select="slot">
        <xsl:if test="@scope"><xsl:call-template name="heading"/></xsl:if>
        <xsl:if test="not(@scope)"><xsl:call-template name="value"/></xsl:if>
      </xsl:for-each>
    </tr>
  </xsl:template>

  <xsl:template name="heading">
    <th>
      <xsl:copy-of select="@id | @scope"/>
      <xsl:if test="@indent > 0">
        <xsl:attribute name="style">padding-left: <xsl:value-of select="@indent + 0.5"/>em</xsl:attribute>
      </xsl:if>
      <xsl:call-template name="content"/>
    </th>
  </xsl:template>

  <xsl:template name="value">
    <td>
      <xsl:if test="string(@headers)">
        <xsl:attribute name="headers"><xsl:value-of select="substring(@headers, 2)"/></xsl:attribute>
      </xsl:if>
      <xsl:apply-templates select="@type[. = 'number']"/>
      <xsl:call-template name="content"/>
    </td>
  </xsl:template>

  <xsl:template match="@kind | @type">
    <xsl:attribute name="class"><xsl:value-of select="."/></xsl:attribute>
  </xsl:template>

  <xsl:template name="content">
    <xsl:if test="@columns > 1">
      <xsl:attribute name="colspan"><xsl:value-of select="@columns"/></xsl:attribute>
    </xsl:if>
    <xsl:if test="@rows > 1">
      <xsl:attribute name="rowspan"><xsl:value-of select="@rows"/></xsl:attribute>
    </xsl:if>
    <xsl:choose>
      <!-- Only a web address is kept: another kind of link could run a script. -->
      <xsl:when test="@links and not(*) and not(contains(@links, ' '))
          and (starts-with(@links, 'https://') or starts-with(@links, 'http://'))">
        <a href="{@links}"><xsl:value-of select="."/></a>
      </xsl:when>
      <xsl:otherwise><xsl:apply-templates/></xsl:otherwise>
    </xsl:choose>
    <xsl:if test="string(@marks)"><sup><xsl:value-of select="@marks"/></sup></xsl:if>
  </xsl:template>

  <xsl:template match="link" mode="safe">
    <a href="{@href}">
      <xsl:if test="not(node())">
        <xsl:attribute name="title"><xsl:value-of select="@href"/></xsl:attribute>
        <xsl:text>↗</xsl:text>
      </xsl:if>
      <xsl:apply-templates/>
    </a>
  </xsl:template>
  <xsl:template match="bold"><b><xsl:apply-templates/></b></xsl:template>
  <xsl:template match="italic"><i><xsl:apply-templates/></i></xsl:template>
  <xsl:template match="code"><code><xsl:apply-templates/></code></xsl:template>
  <xsl:template match="subscript"><sub><xsl:apply-templates/></sub></xsl:template>
  <xsl:template match="superscript"><sup><xsl:apply-templates/></sup></xsl:template>
  <xsl:template match="break"><br/></xsl:template>
  <xsl:template match="paragraph"><p><xsl:apply-templates/></p></xsl:template>
  <xsl:template match="list"><ul><xsl:apply-templates select="item"/></ul></xsl:template>
  <xsl:template match="numbered-list"><ol><xsl:apply-templates select="item"/></ol></xsl:template>
  <xsl:template match="item"><li><xsl:apply-templates/></li></xsl:template>
</xsl:stylesheet>
