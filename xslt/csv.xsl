<?xml version="1.0" encoding="UTF-8"?>
<!--
  The wide table as seen, as CSV that a spreadsheet opens without running a formula.

  Parameters: delimiter; join, a separator that puts each column's headings on one line.
  Several tables each get their title above and an empty line between. A table whose figures have
  a scale gets a last column, Scale.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:include href="parts/text.xsl"/>
  <xsl:include href="parts/scale.xsl"/>
  <xsl:output method="text" encoding="UTF-8"/>

  <xsl:param name="delimiter" select="','"/>
  <xsl:param name="join" select="''"/>

  <xsl:template match="/tables"><xsl:apply-templates select="table"/></xsl:template>

  <!-- CSV has no place for a remark, so a last column gives the scale of each row. -->
  <xsl:template match="table" mode="prepare" priority="1">
    <xsl:variable name="in-full" select="boolean(processing-instruction('scale-applied'))"/>
    <xsl:variable name="scaled" select="$in-full or row/cell[@scale][key('amount', generate-id())]"/>
    <table>
      <xsl:copy-of select="@*"/>
      <xsl:apply-templates select="corner | stub | column" mode="prepare"/>
      <xsl:if test="$scaled"><column><xsl:if test="column/heading"><heading>Scale</heading></xsl:if></column></xsl:if>
      <xsl:for-each select="row">
        <row>
          <xsl:apply-templates select="heading | cell" mode="prepare">
            <xsl:with-param name="in-full" select="$in-full"/>
          </xsl:apply-templates>
          <xsl:if test="$scaled and cell"><cell><xsl:call-template name="row-scale"/></cell></xsl:if>
        </row>
      </xsl:for-each>
    </table>
  </xsl:template>

  <!-- `millions`; or where the amounts differ, `millions; units; millions`, in their order. -->
  <xsl:template name="row-scale">
    <xsl:variable name="amounts" select="cell[key('amount', generate-id())]"/>
    <xsl:variable name="first" select="sum($amounts[1]/@scale)"/>
    <xsl:variable name="differ" select="boolean($amounts[sum(@scale) != $first])"/>
    <xsl:for-each select="$amounts[$differ or position() = 1]">
      <xsl:if test="position() > 1">; </xsl:if>
      <xsl:call-template name="scale-word"/>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="heading | stub | cell" mode="prepare" priority="1">
    <xsl:param name="in-full"/>
    <xsl:copy>
      <xsl:copy-of select="@*"/>
      <xsl:choose>
        <xsl:when test="$in-full and @type = 'number' and not(@unit = '%')"><xsl:value-of select="@value"/></xsl:when>
        <xsl:otherwise><xsl:value-of select="@text | self::*[not(@text)]"/></xsl:otherwise>
      </xsl:choose>
    </xsl:copy>
  </xsl:template>

  <xsl:template match="table">
    <xsl:if test="position() > 1"><xsl:text>&#10;</xsl:text></xsl:if>
    <xsl:if test="last() > 1">
      <xsl:call-template name="field">
        <xsl:with-param name="text" select="@title"/>
        <xsl:with-param name="first" select="true()"/>
      </xsl:call-template>
      <xsl:text>&#10;</xsl:text>
    </xsl:if>
    <xsl:variable name="labels"><xsl:call-template name="label-columns"/></xsl:variable>
    <xsl:variable name="stubs" select="stub | corner[not(../stub)][$labels > 0]"/>
    <xsl:call-template name="head"><xsl:with-param name="fields" select="$stubs | column"/></xsl:call-template>
    <xsl:apply-templates select="row">
      <xsl:with-param name="stubs" select="$stubs"/>
      <xsl:with-param name="blanks">
        <xsl:for-each select="column"><xsl:value-of select="$delimiter"/></xsl:for-each>
      </xsl:with-param>
    </xsl:apply-templates>
  </xsl:template>

  <!-- A line for each level. A heading stands over every column that it spans. -->
  <xsl:template name="head">
    <xsl:param name="fields"/>
    <xsl:variable name="depth">
      <xsl:call-template name="depth"><xsl:with-param name="paths" select="column"/></xsl:call-template>
    </xsl:variable>
    <xsl:for-each select="column[count(heading) = $depth][1]/heading[not($join) or position() = 1]
        | corner[$depth = 0][heading or ../stub[string()]]">
      <xsl:variable name="level" select="position()"/>
      <xsl:for-each select="$fields">
        <xsl:call-template name="field">
          <xsl:with-param name="text">
            <xsl:if test="not(self::column) and $level = 1"><xsl:call-template name="corner-text"/></xsl:if>
            <xsl:call-template name="join">
              <xsl:with-param name="texts" select="self::column/heading[$join or position() = $level]"/>
              <xsl:with-param name="separator" select="$join"/>
            </xsl:call-template>
          </xsl:with-param>
        </xsl:call-template>
      </xsl:for-each>
      <xsl:text>&#10;</xsl:text>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="row">
    <xsl:param name="stubs"/>
    <xsl:param name="blanks"/>
    <xsl:variable name="own" select="heading[not(@parent = 'true')]"/>
    <xsl:for-each select="$stubs">
      <xsl:variable name="n" select="position()"/>
      <xsl:call-template name="field">
        <xsl:with-param name="text">
          <xsl:call-template name="join">
            <xsl:with-param name="texts" select="$own[@stub = $n or (not(@stub) and $n = 1)]"/>
          </xsl:call-template>
        </xsl:with-param>
      </xsl:call-template>
    </xsl:for-each>
    <xsl:for-each select="cell">
      <xsl:call-template name="field">
        <xsl:with-param name="first" select="position() = 1 and not($stubs)"/>
      </xsl:call-template>
    </xsl:for-each>
    <xsl:if test="not(cell)"><xsl:value-of select="$blanks"/></xsl:if>
    <xsl:text>&#10;</xsl:text>
  </xsl:template>

  <xsl:template name="field">
    <xsl:param name="text" select="string()"/>
    <xsl:param name="first" select="position() = 1"/>
    <xsl:variable name="quoted"
      select="contains($text, $delimiter) or translate($text, '&quot;&#10;&#13;', '') != $text"/>
    <xsl:variable name="start" select="substring(normalize-space($text), 1, 1)"/>
    <xsl:if test="not($first)"><xsl:value-of select="$delimiter"/></xsl:if>
    <xsl:if test="$quoted">"</xsl:if>
    <xsl:if test="($start and contains('-+=@－＋＝＠', $start))
        or starts-with($text, '&#9;') or starts-with($text, '&#13;')">
      <xsl:call-template name="disarm"><xsl:with-param name="text" select="string($text)"/></xsl:call-template>
    </xsl:if>
    <xsl:choose>
      <xsl:when test="$quoted">
        <xsl:call-template name="escape">
          <xsl:with-param name="text" select="string($text)"/>
          <xsl:with-param name="characters">"</xsl:with-param>
          <xsl:with-param name="mark">"</xsl:with-param>
        </xsl:call-template>
        <xsl:text>"</xsl:text>
      </xsl:when>
      <xsl:otherwise><xsl:value-of select="$text"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <!-- An apostrophe before what starts like a formula, unless it is a dash or a signed number. -->
  <xsl:template name="disarm">
    <xsl:param name="text"/>
    <xsl:variable name="outline" select="translate($text, '123456789+E£€¥.,', '000000000-e$$$')"/>
    <xsl:variable name="signs" select="translate($outline, '0 ', '')"/>
    <xsl:variable name="number" select="(starts-with($outline, '-0') or starts-with($outline, '-$0'))
      and not(contains($signs, '|')) and contains('|-|-$|-%|-e|-e-|', concat('|', $signs, '|'))"/>
    <xsl:if test="not($number or $text = '-')">'</xsl:if>
  </xsl:template>
</xsl:stylesheet>
