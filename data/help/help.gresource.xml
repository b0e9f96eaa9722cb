<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality">
    <file compressed="true">help.json</file>
  </gresource>
</gresources>
