<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality">
    <file>boards-controls.ui</file>
    <file>deal-bar.ui</file>
  </gresource>
</gresources>
