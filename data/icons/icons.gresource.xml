<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality/icons/scalable/apps">
    <file>org.cardinality.Cardinality.svg</file>
    <file>org.cardinality.Cardinality-symbolic.svg</file>
  </gresource>
</gresources>
