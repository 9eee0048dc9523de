<?xml version="1.0" encoding="UTF-8"?>
<!--
  Which neighbouring rows or columns share a heading. For the paths

      Average/height   Average/weight   Red eyes

  the template "spans" gives

      <at n="1" level="1" start="1" span="2"/>  <at n="2" level="1" start="1"/>  ...

  It works in passes, since searching along the siblings from each row would be quadratic.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
  xmlns:exsl="http://exslt.org/common" exclude-result-prefixes="exsl">

  <xsl:key name="at" match="at" use="@n"/>

  <xsl:template name="spans">
    <xsl:param name="paths"/>
    <xsl:variable name="depth">
      <xsl:call-template name="depth"><xsl:with-param name="paths" select="$paths"/></xsl:call-template>
    </xsl:variable>
    <xsl:variable name="outline">
      <xsl:for-each select="$paths">
        <xsl:variable name="sharing"><xsl:apply-templates select="." mode="sharing"/>0</xsl:variable>
        <path n="{position()}" depth="{count(heading)}"
          shared="{string-length(substring-before($sharing, '0'))}"/>
      </xsl:for-each>
      <path n="{count($paths) + 1}" depth="0" shared="0"/>
    </xsl:variable>
    <xsl:for-each select="$paths[count(heading) = $depth][1]/heading">
      <xsl:variable name="level" select="position()"/>
      <xsl:variable name="starts">
        <xsl:copy-of select="exsl:node-set($outline)/path[@shared &lt; $level]"/>
      </xsl:variable>
      <!-- Wrapped, because libxslt orders two nodes by walking over the siblings between them. -->
      <level>
        <xsl:for-each select="exsl:node-set($starts)/path[@depth >= $level]">
          <xsl:variable name="span" select="following-sibling::path[1]/@n - @n"/>
          <at n="{@n}" level="{$level}" start="{@n}" span="{$span}"/>
          <xsl:if test="$span > 1">
            <xsl:call-template name="members">
              <xsl:with-param name="level" select="$level"/>
              <xsl:with-param name="first" select="@n + 1"/>
              <xsl:with-param name="count" select="$span - 1"/>
            </xsl:call-template>
          </xsl:if>
        </xsl:for-each>
      </level>
    </xsl:for-each>
  </xsl:template>

  <xsl:template name="members">
    <xsl:param name="level"/>
    <xsl:param name="first"/>
    <xsl:param name="count"/>
    <xsl:variable name="half" select="floor($count div 2)"/>
    <xsl:if test="$half = 0"><at n="{$first}" level="{$level}" start="{@n}"/></xsl:if>
    <xsl:if test="$half > 0">
      <xsl:call-template name="members">
        <xsl:with-param name="level" select="$level"/>
        <xsl:with-param name="first" select="$first"/>
        <xsl:with-param name="count" select="$half"/>
      </xsl:call-template>
      <xsl:call-template name="members">
        <xsl:with-param name="level" select="$level"/>
        <xsl:with-param name="first" select="$first + $half"/>
        <xsl:with-param name="count" select="$count - $half"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>

  <!-- Heading by heading, 1 if it is the one before continued, else 0. Last headings never are. -->
  <xsl:template match="column" mode="sharing">
    <xsl:variable name="before"
      select="preceding-sibling::*[1]/self::column/heading[position() != last()]"/>
    <xsl:for-each select="heading[position() != last()]">
      <xsl:variable name="level" select="position()"/>
      <xsl:value-of select="number(. = $before[$level])"/>
    </xsl:for-each>
  </xsl:template>

  <!--
    A parent continues a parent, or the row that has just that label. A row's own label continues
    the one above it in the same label column, where both have more labels to their right.
  -->
  <xsl:template match="row" mode="sharing">
    <xsl:variable name="before" select="preceding-sibling::*[1]/self::row/heading"/>
    <xsl:variable name="alone" select="count($before[not(@parent = 'true')]) = 1"/>
    <xsl:for-each select="heading">
      <xsl:variable name="level" select="position()"/>
      <xsl:variable name="above" select="$before[$level]"/>
      <xsl:choose>
        <xsl:when test="not(. = $above)">0</xsl:when>
        <xsl:when test="@parent = 'true'">
          <xsl:value-of select="number($above/@parent = 'true' or $alone)"/>
        </xsl:when>
        <xsl:otherwise>
          <xsl:value-of select="number(@stub = $above/@stub and ../cell and $above/../cell
            and $level &lt; last() and $level &lt; count($before))"/>
        </xsl:otherwise>
      </xsl:choose>
    </xsl:for-each>
  </xsl:template>
</xsl:stylesheet>
