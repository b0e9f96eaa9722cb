<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.cardinality.Cardinality.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.cardinality.Cardinality.Deck">
    <value nick="four-colour" value="0"/>
    <value nick="two-colour" value="1"/>
  </enum>
  <enum id="org.cardinality.Cardinality.FirstFigure">
    <value nick="percent" value="0"/>
    <value nick="odds" value="1"/>
  </enum>
  <schema id="org.cardinality.Cardinality" path="/org/cardinality/Cardinality/">
    <key name="window-width" type="i">
      <range min="320" max="16384"/>
      <default>1280</default>
      <summary>The width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="240" max="16384"/>
      <default>720</default>
      <summary>The height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximised</summary>
    </key>
    <key name="style" enum="org.cardinality.Cardinality.Style">
      <default>'system'</default>
      <summary>Light, dark, or as the system is</summary>
    </key>
    <key name="deck" enum="org.cardinality.Cardinality.Deck">
      <default>'four-colour'</default>
      <summary>A colour for each suit, or black and red</summary>
    </key>
    <key name="first-figure" enum="org.cardinality.Cardinality.FirstFigure">
      <default>'percent'</default>
      <summary>Whether a chance is given first as a percentage or as odds</summary>
    </key>
  </schema>
</schemalist>
