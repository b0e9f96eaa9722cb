<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality/lessons">
    <file>starting-hands.cardinality-lesson</file>
    <file>card-removal.cardinality-lesson</file>
    <file>order.cardinality-lesson</file>
    <file>pairing-and-suit.cardinality-lesson</file>
    <file>straights.cardinality-lesson</file>
    <file>wet-boards.cardinality-lesson</file>
    <file>not-quite-random.cardinality-lesson</file>
  </gresource>
</gresources>
