/* Names for the parts of GTK's own controls that would be read out by their type's name. */
#pragma once

/* From now on each is named as it comes on screen, in every window. May be called again. */
void crd_name_stock_controls(void);
