<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality">
    <file>equity-view-bar.ui</file>
  </gresource>
</gresources>
