<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality">
    <file>hits-controls.ui</file>
  </gresource>
</gresources>
