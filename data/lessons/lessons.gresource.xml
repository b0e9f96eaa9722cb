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
    <file>complement.cardinality-lesson</file>
    <file>conditioning.cardinality-lesson</file>
    <file>independence.cardinality-lesson</file>
    <file>five-card-hands.cardinality-lesson</file>
  </gresource>
</gresources>
