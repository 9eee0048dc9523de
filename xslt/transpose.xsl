<?xml version="1.0" encoding="UTF-8"?>
<!--
  The cells shape again, with rows and columns swapped.

  Each level of the column headings becomes a column of labels. A section row needs no column of
  its own, since the paths under it name it.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:include href="parts/text.xsl"/>
  <xsl:output method="xml" encoding="UTF-8" indent="yes"/>

  <!-- One cell to a key: libxslt builds a key with many nodes in quadratic time. -->
  <xsl:key name="cell" match="cell" use="concat(generate-id(..), ' ', @column)"/>

  <xsl:template match="/tables">
    <tables>
      <xsl:copy-of select="@*"/>
      <xsl:apply-templates select="*"/>
    </tables>
  </xsl:template>

  <xsl:template match="warning | note | corner">
    <xsl:copy>
      <xsl:copy-of select="@* | heading | link | text()[not(parent::corner)]"/>
    </xsl:copy>
  </xsl:template>

  <xsl:template match="table">
    <xsl:variable name="rows" select="row[cell
      or count(following-sibling::*[1]/heading[@parent = 'true']) &lt; count(heading)]"/>
    <xsl:variable name="depth">
      <xsl:call-template name="depth"><xsl:with-param name="paths" select="column"/></xsl:call-template>
    </xsl:variable>
    <table>
      <xsl:copy-of select="@*[name() != 'kind'] | processing-instruction()"/>
      <xsl:apply-templates select="corner"/>
      <xsl:for-each select="column[$depth > 1][count(heading) = $depth][1]/heading">
        <stub n="{position()}"/>
      </xsl:for-each>
      <xsl:for-each select="$rows">
        <column n="{position()}" source-column="{@source-row}">
          <xsl:copy-of select="@notes"/>
          <xsl:for-each select="heading">
            <heading><xsl:copy-of select="@period | @text | node()"/></heading>
          </xsl:for-each>
        </column>
      </xsl:for-each>
      <xsl:apply-templates select="column">
        <xsl:with-param name="rows" select="$rows"/>
        <xsl:with-param name="stubs" select="$depth > 1"/>
      </xsl:apply-templates>
      <xsl:apply-templates select="note"/>
      <xsl:apply-templates select="warning"/>
    </table>
  </xsl:template>

  <xsl:template match="column">
    <xsl:param name="rows"/>
    <xsl:param name="stubs"/>
    <xsl:variable name="n" select="string(@n)"/>
    <row source-row="{@source-column | @n[not(../@source-column)]}">
      <xsl:copy-of select="@notes"/>
      <xsl:for-each select="heading">
        <heading>
          <xsl:copy-of select="@period | @text"/>
          <xsl:if test="$stubs">
            <xsl:attribute name="stub"><xsl:value-of select="position()"/></xsl:attribute>
          </xsl:if>
          <xsl:copy-of select="node()"/>
        </heading>
      </xsl:for-each>
      <xsl:for-each select="$rows">
        <xsl:variable name="cell" select="key('cell', concat(generate-id(), ' ', $n))"/>
        <cell column="{position()}">
          <xsl:copy-of select="$cell/@*[name() != 'column' and not(starts-with(name(), 'source-'))]"/>
          <xsl:apply-templates select="$cell/@source-row | $cell/@source-column"/>
          <xsl:copy-of select="$cell/node()"/>
        </cell>
      </xsl:for-each>
    </row>
  </xsl:template>

  <xsl:template match="@source-row">
    <xsl:attribute name="source-column"><xsl:value-of select="."/></xsl:attribute>
  </xsl:template>

  <xsl:template match="@source-column">
    <xsl:attribute name="source-row"><xsl:value-of select="."/></xsl:attribute>
  </xsl:template>
</xsl:stylesheet>
