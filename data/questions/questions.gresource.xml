<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality/questions">
    <file>ace-king-or-queens.cardinality</file>
    <file>bridge-hearts.cardinality</file>
    <file>fifth-heart.cardinality</file>
    <file>five-cards.cardinality</file>
    <file>kings-meet-aces.cardinality</file>
    <file>second-ace.cardinality</file>
  </gresource>
</gresources>
