<?xml version="1.0" encoding="UTF-8"?>
<!-- Texts that all the stylesheets need. Recursion here halves its work, so its depth is small. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:key name="note" match="table/note" use="concat(generate-id(..), ' ', @n)"/>

  <!-- The text, with $mark before each of $characters. -->
  <xsl:template name="escape">
    <xsl:param name="text"/>
    <xsl:param name="characters"/>
    <xsl:param name="mark"/>
    <xsl:variable name="half" select="floor(string-length($text) div 2)"/>
    <xsl:choose>
      <xsl:when test="translate($text, $characters, '') = $text">
        <xsl:value-of select="$text"/>
      </xsl:when>
      <xsl:when test="$half = 0">
        <xsl:value-of select="concat($mark, $text)"/>
      </xsl:when>
      <xsl:otherwise>
        <xsl:call-template name="escape">
          <xsl:with-param name="text" select="substring($text, 1, $half)"/>
          <xsl:with-param name="characters" select="$characters"/>
          <xsl:with-param name="mark" select="$mark"/>
        </xsl:call-template>
        <xsl:call-template name="escape">
          <xsl:with-param name="text" select="substring($text, $half + 1)"/>
          <xsl:with-param name="characters" select="$characters"/>
          <xsl:with-param name="mark" select="$mark"/>
        </xsl:call-template>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template name="join">
    <xsl:param name="texts"/>
    <xsl:param name="separator" select="' / '"/>
    <xsl:for-each select="$texts">
      <xsl:if test="position() > 1"><xsl:value-of select="$separator"/></xsl:if>
      <xsl:copy-of select="node()"/>
    </xsl:for-each>
  </xsl:template>

  <!-- The most headings that any of $paths has. -->
  <xsl:template name="depth">
    <xsl:param name="paths"/>
    <xsl:if test="not($paths)">0</xsl:if>
    <xsl:for-each select="$paths">
      <xsl:sort select="count(heading)" data-type="number" order="descending"/>
      <xsl:if test="position() = 1"><xsl:value-of select="count(heading)"/></xsl:if>
    </xsl:for-each>
  </xsl:template>

  <!-- On a table: how many columns hold row labels. -->
  <xsl:template name="label-columns">
    <xsl:choose>
      <xsl:when test="stub"><xsl:value-of select="count(stub)"/></xsl:when>
      <xsl:when test="corner/heading or row[heading] or not(column)">1</xsl:when>
      <xsl:otherwise>0</xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <!-- On a stub, or on the corner of a table without stubs: what stands above those labels. -->
  <xsl:template name="corner-text">
    <xsl:variable name="first" select="not(@n > 1)"/>
    <xsl:variable name="stubs" select="../stub"/>
    <xsl:call-template name="join">
      <xsl:with-param name="texts"
        select="../corner/heading[$first][not(. = $stubs)] | self::stub[string()]"/>
    </xsl:call-template>
  </xsl:template>

  <!-- On a cell, row or column: the marks of its footnotes, as (1)(2). -->
  <xsl:template name="marks">
    <xsl:param name="numbers" select="normalize-space(@notes)"/>
    <xsl:if test="$numbers">
      <xsl:variable name="n" select="substring-before(concat($numbers, ' '), ' ')"/>
      <xsl:apply-templates mode="mark"
        select="key('note', concat(generate-id(ancestor::table), ' ', $n))"/>
      <xsl:call-template name="marks">
        <xsl:with-param name="numbers" select="substring-after($numbers, ' ')"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>

  <!-- A mark that starts with a digit or a letter gets brackets, so that it is not
       taken for a power. -->
  <xsl:template match="note" mode="mark">
    <xsl:choose>
      <xsl:when test="contains(@mark, ' ') or string-length(@mark) > 4">
        <xsl:value-of select="concat('[', @mark, ']')"/>
      </xsl:when>
      <xsl:when test="translate(substring(@mark, 1, 1), '*†‡§¶#※', '')">
        <xsl:value-of select="concat('(', @mark, ')')"/>
      </xsl:when>
      <xsl:otherwise><xsl:value-of select="@mark"/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <!--
    On a table: its notes for one place, through the including stylesheet's mode "paragraph".
    A remark that states a scale goes above the table, where no reader can miss it.
  -->
  <xsl:template name="notes">
    <xsl:param name="above" select="false()"/>
    <xsl:variable name="told" select="boolean(note/@above)"/>
    <xsl:for-each select="note[node()]">
      <xsl:variable name="text" select="translate(., 'THOUSANDIL', 'thousandil')"/>
      <xsl:variable name="scale" select="not(@mark | link) and string-length() &lt; 200
          and (contains($text, 'thousand') or contains($text, 'illion') or contains(., '000'))"/>
      <!-- What the first pass says of the scale takes the place of a remark that says no more. -->
      <xsl:if test="$above = (@above or ($scale and not($told)))
          and (@above or not($told and $scale and string-length() &lt; 80))">
        <xsl:apply-templates select="." mode="paragraph"/>
      </xsl:if>
    </xsl:for-each>
  </xsl:template>

  <!-- A link that cannot run a script goes to the including stylesheet's mode "safe". -->
  <xsl:template match="link">
    <xsl:variable name="start" select="substring-before(concat(translate(@href, '?#', '//'), '/'), '/')"/>
    <xsl:variable name="scheme" select="translate(substring-before($start, ':'), 'HTPSMAILOFE', 'htpsmailofe')"/>
    <xsl:choose>
      <xsl:when test="not(contains($start, ':')) or $scheme = 'https' or $scheme = 'http'
          or $scheme = 'mailto' or $scheme = 'ftp' or $scheme = 'tel'">
        <xsl:apply-templates select="." mode="safe"/>
      </xsl:when>
      <xsl:otherwise><xsl:apply-templates/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="note" mode="wording">
    <xsl:apply-templates select="." mode="mark"/>
    <xsl:if test="string(@mark)"><xsl:text> </xsl:text></xsl:if>
    <xsl:if test="link"><xsl:apply-templates/></xsl:if>
    <xsl:if test="not(link)"><xsl:value-of select="."/></xsl:if>
  </xsl:template>
</xsl:stylesheet>
