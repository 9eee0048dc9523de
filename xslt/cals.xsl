<?xml version="1.0" encoding="UTF-8"?>
<!--
  CALS tables with spans, in a DocBook article or a DITA topic.

  Parameters: dialect, one of docbook4, docbook5 and dita; indent, the text before a row's label
  for each level of nesting.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common" exclude-result-prefixes="exsl">

  <xsl:include href="parts/layout.xsl"/>
  <xsl:include href="parts/dialects.xsl"/>
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>

  <xsl:param name="dialect" select="'docbook4'"/>
  <xsl:param name="indent" select="'&#x2003;'"/>

  <!-- All is written in DocBook 4 first. -->
  <xsl:template match="/tables">
    <xsl:variable name="article">
      <article>
        <title>
          <xsl:if test="count(table) = 1"><xsl:value-of select="table/@title"/></xsl:if>
          <xsl:if test="count(table) != 1">Tables</xsl:if>
        </title>
        <xsl:apply-templates select="table"/>
      </article>
    </xsl:variable>
    <xsl:choose>
      <xsl:when test="$dialect = 'docbook4'"><xsl:copy-of select="$article"/></xsl:when>
      <xsl:when test="$dialect = 'docbook5'">
        <xsl:apply-templates select="exsl:node-set($article)/*" mode="docbook5"/>
      </xsl:when>
      <xsl:when test="$dialect = 'dita'">
        <xsl:apply-templates select="exsl:node-set($article)/*" mode="dita"/>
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
    <table>
      <xsl:if test="$grid/head/@labels > 0"><xsl:attribute name="rowheader">firstcol</xsl:attribute></xsl:if>
      <title><xsl:value-of select="@title"/></title>
      <tgroup cols="{$grid/head/@columns}">
        <xsl:for-each select="corner[not(../stub)][$grid/head/@labels > 0] | stub | column">
          <colspec colname="c{position()}"/>
        </xsl:for-each>
        <xsl:if test="$grid/head/line"><thead><xsl:apply-templates select="$grid/head/line"/></thead></xsl:if>
        <tbody>
          <xsl:apply-templates select="$grid/body/line"/>
          <!-- CALS has no empty body. -->
          <xsl:if test="not($grid/body/line)"><row><entry/></row></xsl:if>
        </tbody>
      </tgroup>
    </table>
    <xsl:call-template name="notes"/>
  </xsl:template>

  <xsl:template match="note" mode="paragraph">
    <para><xsl:apply-templates select="." mode="wording"/></para>
  </xsl:template>

  <xsl:template match="line">
    <row>
      <xsl:if test="@kind"><xsl:attribute name="role"><xsl:value-of select="@kind"/></xsl:attribute></xsl:if>
      <xsl:apply-templates select="slot"/>
    </row>
  </xsl:template>

  <xsl:template match="slot">
    <entry>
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
      <xsl:choose>
        <!-- An entry holds blocks or text, never both. -->
        <xsl:when test="paragraph | list | numbered-list">
          <xsl:call-template name="blocks"/>
          <xsl:if test="string(@marks)"><para><xsl:call-template name="raised-marks"/></para></xsl:if>
        </xsl:when>
        <xsl:otherwise>
          <xsl:if test="@indent > 0"><xsl:call-template name="indent"/></xsl:if>
          <xsl:call-template name="phrases"/>
          <xsl:if test="string(@marks)"><xsl:call-template name="raised-marks"/></xsl:if>
        </xsl:otherwise>
      </xsl:choose>
    </entry>
  </xsl:template>

  <xsl:template name="raised-marks">
    <superscript><xsl:value-of select="@marks"/></superscript>
  </xsl:template>

  <xsl:template name="indent">
    <xsl:param name="levels" select="number(@indent)"/>
    <xsl:value-of select="$indent"/>
    <!-- No page is wide enough for more, and the recursion stays shallow. -->
    <xsl:if test="$levels > 1 and @indent - $levels &lt; 40">
      <xsl:call-template name="indent"><xsl:with-param name="levels" select="$levels - 1"/></xsl:call-template>
    </xsl:if>
  </xsl:template>

  <xsl:template name="blocks">
    <xsl:for-each select="* | text()[normalize-space()]">
      <xsl:choose>
        <xsl:when test="self::paragraph | self::list | self::numbered-list"><xsl:apply-templates select="."/></xsl:when>
        <xsl:otherwise><para><xsl:apply-templates select="."/></para></xsl:otherwise>
      </xsl:choose>
    </xsl:for-each>
  </xsl:template>

  <!-- Elements with no text beside them would be indented, which would part `H` from its `2`. -->
  <xsl:template name="phrases">
    <xsl:apply-templates/>
    <xsl:if test="* and not(text())"><xsl:text> </xsl:text></xsl:if>
  </xsl:template>

  <xsl:template match="paragraph">
    <para>
      <xsl:for-each select="self::*[not(preceding-sibling::*[1])]/parent::slot[@indent > 0]">
        <xsl:call-template name="indent"/>
      </xsl:for-each>
      <xsl:call-template name="phrases"/>
    </para>
  </xsl:template>

  <xsl:template match="list"><itemizedlist><xsl:apply-templates select="item"/></itemizedlist></xsl:template>
  <xsl:template match="numbered-list"><orderedlist><xsl:apply-templates select="item"/></orderedlist></xsl:template>

  <xsl:template match="item">
    <listitem>
      <xsl:choose>
        <xsl:when test="paragraph | list | numbered-list"><xsl:call-template name="blocks"/></xsl:when>
        <xsl:otherwise><para><xsl:call-template name="phrases"/></para></xsl:otherwise>
      </xsl:choose>
    </listitem>
  </xsl:template>

  <xsl:template match="link" mode="safe"><ulink url="{@href}"><xsl:apply-templates/></ulink></xsl:template>
  <xsl:template match="subscript | superscript"><xsl:copy><xsl:apply-templates/></xsl:copy></xsl:template>
  <xsl:template match="break"><xsl:processing-instruction name="linebreak"/></xsl:template>

  <xsl:template match="bold | italic | code">
    <xsl:choose>
      <!-- DocBook has none of these three within those three. -->
      <xsl:when test="ancestor::code | ancestor::subscript | ancestor::superscript"><xsl:apply-templates/></xsl:when>
      <xsl:when test="self::code"><code><xsl:apply-templates/></code></xsl:when>
      <xsl:when test="self::bold"><emphasis role="bold"><xsl:apply-templates/></emphasis></xsl:when>
      <xsl:otherwise><emphasis><xsl:apply-templates/></emphasis></xsl:otherwise>
    </xsl:choose>
  </xsl:template>
</xsl:stylesheet>
