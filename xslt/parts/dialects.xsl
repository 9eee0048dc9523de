<?xml version="1.0" encoding="UTF-8"?>
<!-- The DocBook 4 that cals.xsl writes, as DocBook 5 and as DITA. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:template match="*" mode="docbook5">
    <xsl:element name="{name()}" namespace="http://docbook.org/ns/docbook">
      <xsl:if test="self::article"><xsl:attribute name="version">5.0</xsl:attribute></xsl:if>
      <xsl:copy-of select="@*"/>
      <xsl:apply-templates mode="docbook5"/>
    </xsl:element>
  </xsl:template>

  <xsl:template match="ulink" mode="docbook5">
    <link xmlns="http://docbook.org/ns/docbook" xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="{@url}">
      <xsl:apply-templates mode="docbook5"/>
    </link>
  </xsl:template>

  <xsl:template match="processing-instruction()" mode="docbook5"><xsl:copy/></xsl:template>
  <xsl:template match="processing-instruction()" mode="dita"><xsl:copy/></xsl:template>

  <!-- DITA's tools know an element by its class, and find its rules by the DOCTYPE. -->
  <xsl:template match="article" mode="dita">
    <xsl:text disable-output-escaping="yes"
      >&lt;!DOCTYPE topic PUBLIC "-//OASIS//DTD DITA Topic//EN" "topic.dtd">&#10;</xsl:text>
    <topic id="tables" class="- topic/topic ">
      <xsl:apply-templates select="title" mode="dita"/>
      <body class="- topic/body "><xsl:apply-templates select="*[not(self::title)]" mode="dita"/></body>
    </topic>
  </xsl:template>

  <!-- An element that is not here keeps its name. One with a domain is a kind of `ph`. -->
  <xsl:variable name="dita-names" select="concat(
    ' para=p itemizedlist=ul orderedlist=ol listitem=li ulink=xref code=pr-d/codeph',
    ' emphasis=hi-d/i emphasisbold=hi-d/b subscript=hi-d/sub superscript=hi-d/sup ')"/>

  <xsl:template match="*" mode="dita">
    <xsl:variable name="other"
      select="substring-before(substring-after($dita-names, concat(' ', name(), self::emphasis/@role, '=')), ' ')"/>
    <xsl:variable name="phrase" select="substring-after($other, '/')"/>
    <xsl:variable name="name">
      <xsl:choose>
        <xsl:when test="$phrase"><xsl:value-of select="$phrase"/></xsl:when>
        <xsl:when test="$other"><xsl:value-of select="$other"/></xsl:when>
        <xsl:otherwise><xsl:value-of select="name()"/></xsl:otherwise>
      </xsl:choose>
    </xsl:variable>
    <xsl:element name="{$name}">
      <xsl:apply-templates select="@*[not($phrase)]" mode="dita"/>
      <xsl:attribute name="class">
        <xsl:if test="$phrase"><xsl:value-of select="concat('+ topic/ph ', $other, ' ')"/></xsl:if>
        <xsl:if test="not($phrase)"><xsl:value-of select="concat('- topic/', $name, ' ')"/></xsl:if>
      </xsl:attribute>
      <xsl:apply-templates mode="dita"/>
    </xsl:element>
  </xsl:template>

  <xsl:template match="@*" mode="dita"><xsl:copy/></xsl:template>

  <xsl:template match="@role" mode="dita">
    <xsl:attribute name="outputclass"><xsl:value-of select="."/></xsl:attribute>
  </xsl:template>

  <!-- Without these two, a tool would look for a topic at that address. -->
  <xsl:template match="@url" mode="dita">
    <xsl:attribute name="href"><xsl:value-of select="."/></xsl:attribute>
    <xsl:attribute name="scope">external</xsl:attribute>
    <xsl:attribute name="format">html</xsl:attribute>
  </xsl:template>
</xsl:stylesheet>
