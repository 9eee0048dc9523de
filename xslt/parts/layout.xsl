<?xml version="1.0" encoding="UTF-8"?>
<!--
  A table laid out as a grid with spans, for the html and cals stylesheets to spell in their tags:

      <head><line><slot/>...</line></head><body><line kind="section|total">...</line></body>

  A slot has its content, its first column, the columns and rows that it covers, and its footnote
  marks. A heading also has a scope, an id and an indent; a value has headers, a type and links.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common" exclude-result-prefixes="exsl">

  <xsl:include href="text.xsl"/>
  <xsl:include href="scale.xsl"/>
  <xsl:include href="spans.xsl"/>

  <xsl:template match="table" mode="layout">
    <xsl:param name="id"/>
    <xsl:variable name="labels"><xsl:call-template name="label-columns"/></xsl:variable>
    <xsl:variable name="column-spans">
      <xsl:call-template name="spans"><xsl:with-param name="paths" select="column"/></xsl:call-template>
    </xsl:variable>
    <xsl:variable name="row-spans">
      <xsl:call-template name="spans"><xsl:with-param name="paths" select="row"/></xsl:call-template>
    </xsl:variable>
    <xsl:variable name="columns" select="exsl:node-set($column-spans)"/>
    <xsl:variable name="width" select="$labels + count(column)"/>
    <head columns="{$width}" labels="{$labels}">
      <xsl:call-template name="head">
        <xsl:with-param name="id" select="$id"/>
        <xsl:with-param name="labels" select="number($labels)"/>
        <xsl:with-param name="columns" select="$columns"/>
      </xsl:call-template>
    </head>
    <body>
      <xsl:apply-templates select="row" mode="layout">
        <xsl:with-param name="id" select="$id"/>
        <xsl:with-param name="labels" select="number($labels)"/>
        <xsl:with-param name="width" select="$width"/>
        <xsl:with-param name="stubs" select="stub"/>
        <xsl:with-param name="columns" select="$columns"/>
        <xsl:with-param name="rows" select="exsl:node-set($row-spans)"/>
      </xsl:apply-templates>
    </body>
  </xsl:template>

  <xsl:template name="head">
    <xsl:param name="id"/>
    <xsl:param name="labels"/>
    <xsl:param name="columns"/>
    <xsl:variable name="table" select="."/>
    <xsl:variable name="deepest">
      <xsl:call-template name="depth"><xsl:with-param name="paths" select="column"/></xsl:call-template>
    </xsl:variable>
    <!-- A corner heading needs a line even where no column has a heading. -->
    <xsl:for-each select="column[count(heading) = $deepest][1]/heading
        | corner[$deepest = 0][heading or ../stub[string()]]">
      <xsl:variable name="level" select="position()"/>
      <xsl:variable name="depth" select="last()"/>
      <line>
        <xsl:if test="$level = 1 and $labels > 0">
          <xsl:for-each select="$table/stub | $table[not(stub)]/corner">
            <xsl:variable name="text"><xsl:call-template name="corner-text"/></xsl:variable>
            <slot column="{position()}" rows="{$depth}">
              <xsl:if test="string($text)"><xsl:attribute name="scope">col</xsl:attribute></xsl:if>
              <xsl:copy-of select="$text"/>
            </slot>
          </xsl:for-each>
        </xsl:if>
        <xsl:for-each select="$table/column">
          <xsl:variable name="column" select="."/>
          <xsl:variable name="n" select="position()"/>
          <xsl:if test="$level = 1 and not(heading)">
            <slot column="{$labels + $n}" rows="{$depth}"/>
          </xsl:if>
          <xsl:for-each select="$columns">
            <xsl:for-each select="key('at', $n)[@level = $level][@span]">
              <slot column="{$labels + $n}" columns="{@span}" scope="col" id="{$id}c{$n}-{$level}">
                <xsl:if test="$level = count($column/heading)">
                  <xsl:attribute name="rows"><xsl:value-of select="$depth - $level + 1"/></xsl:attribute>
                  <xsl:apply-templates select="$column/@notes" mode="layout"/>
                </xsl:if>
                <xsl:copy-of select="$column/heading[$level]/node()"/>
              </slot>
            </xsl:for-each>
          </xsl:for-each>
        </xsl:for-each>
      </line>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="row" mode="layout">
    <xsl:param name="id"/>
    <xsl:param name="labels"/>
    <xsl:param name="width"/>
    <xsl:param name="stubs"/>
    <xsl:param name="columns"/>
    <xsl:param name="rows"/>
    <xsl:variable name="row" select="."/>
    <xsl:variable name="n" select="position()"/>
    <xsl:variable name="parents" select="count(heading[@parent = 'true'])"/>
    <xsl:for-each select="$rows">
      <xsl:variable name="places" select="key('at', $n)"/>
      <!-- A section has a line across the table, and so has a parent with no row above. -->
      <xsl:for-each select="$places[@span][@level &lt;= $parents or not($row/cell)]">
        <line kind="section">
          <slot column="1" columns="{$width}" scope="row" id="{$id}r{$n}-{@level}"
              indent="{@level - 1}">
            <xsl:if test="@level = count($row/heading) and not($row/cell)">
              <xsl:apply-templates select="$row/@notes" mode="layout"/>
            </xsl:if>
            <xsl:copy-of select="$row/heading[number(current()/@level)]/node()"/>
          </slot>
        </line>
      </xsl:for-each>
      <xsl:if test="$row/cell">
        <line>
          <xsl:if test="$row/@total = 'true'"><xsl:attribute name="kind">total</xsl:attribute></xsl:if>
          <xsl:for-each select="$stubs | $row[not($stubs)][$labels > 0]">
            <xsl:call-template name="label">
              <xsl:with-param name="id" select="$id"/>
              <xsl:with-param name="places" select="$places"/>
              <xsl:with-param name="heading"
                select="$row/heading[position() > $parents][not($stubs) or @stub = current()/@n]"/>
              <xsl:with-param name="parents" select="$parents"/>
            </xsl:call-template>
          </xsl:for-each>
          <xsl:variable name="headers">
            <xsl:for-each select="$places">
              <xsl:value-of select="concat(' ', $id, 'r', @start, '-', @level)"/>
            </xsl:for-each>
          </xsl:variable>
          <xsl:apply-templates select="$row/cell" mode="layout">
            <xsl:with-param name="id" select="$id"/>
            <xsl:with-param name="labels" select="$labels"/>
            <xsl:with-param name="columns" select="$columns"/>
            <xsl:with-param name="row-headers" select="string($headers)"/>
          </xsl:apply-templates>
        </line>
      </xsl:if>
    </xsl:for-each>
  </xsl:template>

  <!-- What a row has in one label column: an empty slot, a label, or nothing under a span. -->
  <xsl:template name="label">
    <xsl:param name="id"/>
    <xsl:param name="places"/>
    <xsl:param name="heading"/>
    <xsl:param name="parents"/>
    <xsl:variable name="level" select="count($heading/preceding-sibling::heading) + 1"/>
    <xsl:variable name="at" select="$places[@level = $level]"/>
    <xsl:if test="not($heading)"><slot column="{position()}"/></xsl:if>
    <xsl:if test="$heading and $at/@span">
      <slot column="{position()}" scope="row" id="{$id}r{$at/@n}-{$level}"
          indent="{$parents * ($level = $parents + 1)}">
        <xsl:choose>
          <xsl:when test="$level &lt; count($places)">
            <xsl:attribute name="rows"><xsl:value-of select="$at/@span"/></xsl:attribute>
          </xsl:when>
          <xsl:otherwise><xsl:apply-templates select="$heading/../@notes" mode="layout"/></xsl:otherwise>
        </xsl:choose>
        <xsl:copy-of select="$heading[1]/node()"/>
      </slot>
    </xsl:if>
  </xsl:template>

  <xsl:template match="cell" mode="layout">
    <xsl:param name="id"/>
    <xsl:param name="labels"/>
    <xsl:param name="columns"/>
    <xsl:param name="row-headers"/>
    <xsl:variable name="n" select="position()"/>
    <slot column="{$labels + $n}">
      <xsl:attribute name="headers">
        <xsl:for-each select="$columns">
          <xsl:for-each select="key('at', $n)">
            <xsl:value-of select="concat(' ', $id, 'c', @start, '-', @level)"/>
          </xsl:for-each>
        </xsl:for-each>
        <xsl:value-of select="$row-headers"/>
      </xsl:attribute>
      <xsl:copy-of select="@type | @links"/>
      <xsl:apply-templates select="@notes" mode="layout"/>
      <xsl:copy-of select="node()"/>
    </slot>
  </xsl:template>

  <xsl:template match="@notes" mode="layout">
    <xsl:attribute name="marks">
      <xsl:for-each select=".."><xsl:call-template name="marks"/></xsl:for-each>
    </xsl:attribute>
  </xsl:template>
</xsl:stylesheet>
