<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality">
    <file>calculator-row.ui</file>
    <file>counting-controls.ui</file>
  </gresource>
</gresources>
