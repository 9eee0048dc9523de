<?xml version="1.0" encoding="UTF-8"?>
<!-- A cell's markup on one line of Markdown. What Markdown cannot say in a table is HTML. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <!-- `!` too, since before a link it would make an image. -->
  <xsl:template match="text()">
    <xsl:call-template name="escape">
      <xsl:with-param name="text" select="translate(., '&#9;&#10;&#13;', '   ')"/>
      <xsl:with-param name="characters" select="'\`*_[]&lt;>|&amp;~#!'"/>
      <xsl:with-param name="mark" select="'\'"/>
    </xsl:call-template>
  </xsl:template>

  <xsl:template match="link" mode="safe">
    <xsl:variable name="href" select="translate(@href, ' &#9;&#10;&#13;', '')"/>
    <xsl:text>[</xsl:text>
    <xsl:apply-templates/>
    <xsl:if test="not(node())">↗</xsl:if>
    <xsl:text>](</xsl:text>
    <xsl:call-template name="escape">
      <xsl:with-param name="text" select="$href"/>
      <xsl:with-param name="characters" select="'\`()&lt;>|&amp;'"/>
      <xsl:with-param name="mark" select="'\'"/>
    </xsl:call-template>
    <xsl:text>)</xsl:text>
  </xsl:template>

  <!-- Asterisks are sure to count only around plain text that has no word or markup next to it. -->
  <xsl:template match="bold | italic">
    <xsl:variable name="before" select="preceding-sibling::node()[1]"/>
    <xsl:variable name="after" select="following-sibling::node()[1]"/>
    <xsl:variable name="beside" select="concat(substring($before, string-length($before)), substring($after, 1, 1))"/>
    <xsl:variable name="ends" select="concat(substring(., 1, 1), substring(., string-length()))"/>
    <xsl:choose>
      <xsl:when test="not(* | $before/self::* | $after/self::* | ancestor::bold | ancestor::italic)
          and not(translate($beside, ' .,;:()', '')) and string-length(translate($ends, ' &#160;', '')) = 2">
        <xsl:variable name="stars" select="substring('**', 1, 1 + boolean(self::bold))"/>
        <xsl:value-of select="$stars"/>
        <xsl:apply-templates/>
        <xsl:value-of select="$stars"/>
      </xsl:when>
      <xsl:otherwise>
        <xsl:call-template name="tagged"><xsl:with-param name="tag" select="substring(name(), 1, 1)"/></xsl:call-template>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="code">
    <xsl:choose>
      <xsl:when test="text() and translate(., '`|&#10;&#13;', '') = .
          and not(* | preceding-sibling::node()[1]/self::*)">
        <xsl:value-of select="concat('`', ., '`')"/>
      </xsl:when>
      <xsl:otherwise>
        <xsl:call-template name="tagged"><xsl:with-param name="tag" select="'code'"/></xsl:call-template>
      </xsl:otherwise>
    </xsl:choose>
  </xsl:template>

  <xsl:template match="subscript | superscript">
    <xsl:call-template name="tagged"><xsl:with-param name="tag" select="substring(name(), 1, 3)"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="list">
    <xsl:call-template name="tagged"><xsl:with-param name="tag" select="'ul'"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="numbered-list">
    <xsl:call-template name="tagged"><xsl:with-param name="tag" select="'ol'"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="item">
    <xsl:call-template name="tagged"><xsl:with-param name="tag" select="'li'"/></xsl:call-template>
  </xsl:template>

  <xsl:template match="break">&lt;br></xsl:template>

  <xsl:template match="paragraph">
    <xsl:if test="preceding-sibling::*[1]/self::paragraph">&lt;br>&lt;br></xsl:if>
    <xsl:apply-templates/>
  </xsl:template>

  <xsl:template name="tagged">
    <xsl:param name="tag"/>
    <xsl:value-of select="concat('&lt;', $tag, '>')"/>
    <xsl:apply-templates/>
    <xsl:value-of select="concat('&lt;/', $tag, '>')"/>
  </xsl:template>
</xsl:stylesheet>
