<?xml version="1.0" encoding="UTF-8"?>
<!--
  CALS tables with spans, in a DocBook article or a DITA topic.

  Parameters: dialect, one of docbook4, docbook5 and dita; indent, the text before a row's label
  for each level of nesting.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common" exclude-result-prefixes="exsl">

  <xsl:include href="parts/layout.xsl"/>
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>

  <xsl:param name="dialect" select="'docbook4'"/>
  <xsl:param name="indent" select="'&#x2003;'"/>

  <xsl:variable name="dita" select="$dialect = 'dita'"/>
  <xsl:variable name="ns">
    <xsl:if test="$dialect = 'docbook5'">http://docbook.org/ns/docbook</xsl:if>
  </xsl:variable>
  <xsl:variable name="paragraph">p<xsl:if test="not($dita)">ara</xsl:if></xsl:variable>
  <xsl:variable name="raised">sup<xsl:if test="not($dita)">erscript</xsl:if></xsl:variable>
  <xsl:variable name="role">
    <xsl:if test="$dita">outputclass</xsl:if>
    <xsl:if test="not($dita)">role</xsl:if>
  </xsl:variable>

  <xsl:template match="/tables">
    <xsl:variable name="title">
      <xsl:if test="count(table) = 1"><xsl:value-of select="table/@title"/></xsl:if>
      <xsl:if test="count(table) != 1">Tables</xsl:if>
    </xsl:variable>
    <xsl:choose>
      <xsl:when test="$dita">
        <topic id="tables">
          <title><xsl:value-of select="$title"/></title>
          <body><xsl:apply-templates select="table"/></body>
        </topic>
      </xsl:when>
      <xsl:when test="$dialect = 'docbook4' or $dialect = 'docbook5'">
        <xsl:element name="article" namespace="{$ns}">
          <xsl:if test="string($ns)"><xsl:attribute name="version">5.0</xsl:attribute></xsl:if>
          <xsl:element name="title" namespace="{$ns}"><xsl:value-of select="$title"/></xsl:element>
          <xsl:apply-templates select="table"/>
        </xsl:element>
      </xsl:when>
      <xsl:otherwise>
        <xsl:message terminate="yes">dialect must be docbook4, docbook5 or dita</xsl:message>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="table">
    <xsl:variable name="layout"><xsl:apply-templates select="." mode="layout"/></xsl:variable>
    <xsl:variable name="grid" select="exsl:node-set($layout)"/>
    <xsl:call-template name="notes"><xsl:with-param name="above" select="true()"/></xsl:call-template>
    <xsl:element name="table" namespace="{$ns}">
      <xsl:if test="$grid/head/@labels > 0"><xsl:attribute name="rowheader">firstcol</xsl:attribute></xsl:if>
      <xsl:element name="title" namespace="{$ns}"><xsl:value-of select="@title"/></xsl:element>
      <xsl:element name="tgroup" namespace="{$ns}">
        <xsl:attribute name="cols"><xsl:value-of select="$grid/head/@columns"/></xsl:attribute>
        <xsl:for-each select="corner[not(../stub)][$grid/head/@labels > 0] | stub | column">
          <xsl:element name="colspec" namespace="{$ns}">
            <xsl:attribute name="colname">c<xsl:value-of select="position()"/></xsl:attribute>
          </xsl:element>
        </xsl:for-each>
        <xsl:if test="$grid/head/line">
          <xsl:element name="thead" namespace="{$ns}"><xsl:apply-templates select="$grid/head/line"/></xsl:element>
        </xsl:if>
        <xsl:element name="tbody" namespace="{$ns}">
          <xsl:apply-templates select="$grid/body/line"/>
          <!-- CALS has no empty body. -->
          <xsl:if test="not($grid/body/line)">
            <xsl:element name="row" namespace="{$ns}"><xsl:element name="entry" namespace="{$ns}"/></xsl:element>
          </xsl:if>
        </xsl:element>
      </xsl:element>
    </xsl:element>
    <xsl:call-template name="notes"/>
  </xsl:template>

  <xsl:template match="note" mode="paragraph">
    <xsl:element name="{$paragraph}" namespace="{$ns}">
      <xsl:apply-templates select="." mode="wording"/>
    </xsl:element>
  </xsl:template>

  <xsl:template match="line">
    <xsl:element name="row" namespace="{$ns}">
      <xsl:if test="@kind"><xsl:attribute name="{$role}"><xsl:value-of select="@kind"/></xsl:attribute></xsl:if>
      <xsl:apply-templates select="slot"/>
    </xsl:element>
  </xsl:template>

  <xsl:template match="slot">
    <xsl:element name="entry" namespace="{$ns}">
      <xsl:choose>
        <xsl:when test="@columns > 1">
          <xsl:attribute name="namest">c<xsl:value-of select="@column"/></xsl:attribute>
          <xsl:attribute name="nameend">c<xsl:value-of select="@column + @columns - 1"/></xsl:attribute>
        </xsl:when>
        <xsl:otherwise>
          <xsl:attribute name="colname">c<xsl:value-of select="@column"/></xsl:attribute>
        </xsl:otherwise>
      </xsl:choose>
      <xsl:if test="@rows > 1">
        <xsl:attribute name="morerows"><xsl:value-of select="@rows - 1"/></xsl:attribute>
      </xsl:if>
      <xsl:if test="@type = 'number'"><xsl:attribute name="align">right</xsl:attribute></xsl:if>
      <xsl:if test="@indent > 0"><xsl:call-template name="indent"/></xsl:if>
      <xsl:value-of select="."/>
      <xsl:if test="string(@marks)">
        <xsl:element name="{$raised}" namespace="{$ns}"><xsl:value-of select="@marks"/></xsl:element>
      </xsl:if>
    </xsl:element>
  </xsl:template>

  <xsl:template name="indent">
    <xsl:param name="levels" select="number(@indent)"/>
    <xsl:value-of select="$indent"/>
    <!-- No page is wide enough for more, and the recursion stays shallow. -->
    <xsl:if test="$levels > 1 and @indent - $levels &lt; 40">
      <xsl:call-template name="indent"><xsl:with-param name="levels" select="$levels - 1"/></xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
