<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cardinality/Cardinality">
    <file>cardinality.css</file>
    <file>cards-entry.ui</file>
    <file>cards-popover.ui</file>
    <file>compare-bar.ui</file>
    <file>export-dialog.ui</file>
    <file>filter-bar.ui</file>
    <file>header-bar.ui</file>
    <file>headline.ui</file>
    <file>help-window.ui</file>
    <file>library-browser.ui</file>
    <file>library-form.ui</file>
    <file>library-row.ui</file>
    <file>library.ui</file>
    <file>lesson-bar.ui</file>
    <file>menus.ui</file>
    <file>precision-bar.ui</file>
    <file>preferences.ui</file>
    <file>range-chooser.ui</file>
    <file>range-panel.ui</file>
    <file>ranges-row.ui</file>
    <file>side-column.ui</file>
    <file>table-window.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
