<?xml version="1.0" encoding="UTF-8"?>
<!--
  Markdown pipe tables, each under its title and above its notes.

  Parameter: join, the separator between a column's headings, since Markdown has one header line.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common">

  <xsl:include href="parts/text.xsl"/>
  <xsl:include href="parts/scale.xsl"/>
  <xsl:include href="parts/markdown-inline.xsl"/>
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:param name="join" select="' / '"/>

  <xsl:key name="cell" match="cell" use="concat(generate-id(..), ' ', @column)"/>

  <xsl:template match="/tables"><xsl:apply-templates select="table"/></xsl:template>

  <xsl:template match="table">
    <xsl:if test="position() > 1"><xsl:text>&#10;</xsl:text></xsl:if>
    <!-- TABLE is the title of a table that has none. -->
    <xsl:if test="@title != 'TABLE'">
      <xsl:text>### </xsl:text>
      <xsl:call-template name="plain"><xsl:with-param name="text" select="@title"/></xsl:call-template>
      <xsl:text>&#10;&#10;</xsl:text>
    </xsl:if>
    <xsl:variable name="scale">
      <xsl:call-template name="notes"><xsl:with-param name="above" select="true()"/></xsl:call-template>
    </xsl:variable>
    <xsl:if test="string($scale)"><xsl:value-of select="concat(substring($scale, 2), '&#10;')"/></xsl:if>
    <xsl:variable name="labels"><xsl:call-template name="label-columns"/></xsl:variable>
    <xsl:variable name="stubs" select="stub | corner[not(../stub)][$labels > 0]"/>
    <xsl:call-template name="head"><xsl:with-param name="stubs" select="$stubs"/></xsl:call-template>
    <xsl:apply-templates select="row">
      <xsl:with-param name="stubs" select="$stubs"/>
      <xsl:with-param name="blanks"><xsl:for-each select="column">|  </xsl:for-each></xsl:with-param>
    </xsl:apply-templates>
    <xsl:call-template name="notes"/>
  </xsl:template>

  <xsl:template match="note" mode="paragraph">
    <xsl:text>&#10;</xsl:text>
    <xsl:call-template name="plain">
      <xsl:with-param name="text"><xsl:apply-templates select="." mode="wording"/></xsl:with-param>
    </xsl:call-template>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="note[link]" mode="paragraph">
    <xsl:text>&#10;</xsl:text>
    <xsl:apply-templates/>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template name="head">
    <xsl:param name="stubs"/>
    <xsl:for-each select="$stubs | column">
      <xsl:text>| </xsl:text>
      <xsl:call-template name="content">
        <xsl:with-param name="nodes">
          <xsl:if test="not(self::column)"><xsl:call-template name="corner-text"/></xsl:if>
          <xsl:call-template name="join">
            <xsl:with-param name="texts" select="self::column/heading"/>
            <xsl:with-param name="separator" select="$join"/>
          </xsl:call-template>
        </xsl:with-param>
      </xsl:call-template>
      <xsl:apply-templates select="@notes"/>
      <xsl:text> </xsl:text>
    </xsl:for-each>
    <xsl:text>|&#10;</xsl:text>
    <xsl:for-each select="$stubs">| --- </xsl:for-each>
    <!-- A column is set to the right if it has a number in the first rows. -->
    <xsl:variable name="sample" select="row[cell][position() &lt;= 20]"/>
    <xsl:for-each select="column">
      <xsl:text>| ---</xsl:text>
      <xsl:if test="$sample[key('cell', concat(generate-id(), ' ', current()/@n))/@type = 'number']">:</xsl:if>
      <xsl:text> </xsl:text>
    </xsl:for-each>
    <xsl:text>|&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="row">
    <xsl:param name="stubs"/>
    <xsl:param name="blanks"/>
    <xsl:variable name="row" select="."/>
    <xsl:variable name="own" select="heading[not(@parent = 'true')]"/>
    <xsl:for-each select="$stubs">
      <xsl:variable name="n" select="position()"/>
      <xsl:variable name="texts" select="$own[@stub = $n or (not(@stub) and $n = 1)]"/>
      <xsl:text>| </xsl:text>
      <xsl:if test="$texts">
        <xsl:for-each select="$row/heading[$n = 1][@parent = 'true']">&amp;emsp;</xsl:for-each>
        <xsl:if test="$row/@section = 'true' and not($texts/*)">**</xsl:if>
        <xsl:call-template name="content">
          <xsl:with-param name="nodes">
            <xsl:call-template name="join"><xsl:with-param name="texts" select="$texts"/></xsl:call-template>
          </xsl:with-param>
        </xsl:call-template>
        <xsl:if test="$row/@section = 'true' and not($texts/*)">**</xsl:if>
      </xsl:if>
      <xsl:if test="$n = last()"><xsl:apply-templates select="$row/@notes"/></xsl:if>
      <xsl:text> </xsl:text>
    </xsl:for-each>
    <xsl:for-each select="cell">
      <xsl:text>| </xsl:text>
      <xsl:if test="*"><xsl:apply-templates/></xsl:if>
      <xsl:if test="not(*)"><xsl:call-template name="plain"/></xsl:if>
      <xsl:apply-templates select="@notes"/>
      <xsl:text> </xsl:text>
    </xsl:for-each>
    <xsl:if test="not(cell)"><xsl:value-of select="$blanks"/></xsl:if>
    <xsl:text>|&#10;</xsl:text>
  </xsl:template>

  <xsl:template match="@notes">
    <xsl:variable name="marks">
      <xsl:for-each select=".."><xsl:call-template name="marks"/></xsl:for-each>
    </xsl:variable>
    <xsl:if test="string($marks)">
      <xsl:text>&lt;sup></xsl:text>
      <xsl:call-template name="plain"><xsl:with-param name="text" select="$marks"/></xsl:call-template>
      <xsl:text>&lt;/sup></xsl:text>
    </xsl:if>
  </xsl:template>

  <xsl:template name="content">
    <xsl:param name="nodes"/>
    <xsl:for-each select="exsl:node-set($nodes)">
      <xsl:if test="*"><xsl:apply-templates/></xsl:if>
      <xsl:if test="not(*)"><xsl:call-template name="plain"/></xsl:if>
    </xsl:for-each>
  </xsl:template>

  <!-- Text that Markdown shows as it is, on one line. -->
  <xsl:template name="plain">
    <xsl:param name="text" select="."/>
    <xsl:call-template name="escape">
      <xsl:with-param name="text" select="normalize-space($text)"/>
      <xsl:with-param name="characters" select="'\`*_[]&lt;>|&amp;~#'"/>
      <xsl:with-param name="mark" select="'\'"/>
    </xsl:call-template>
  </xsl:template>
</xsl:stylesheet>
