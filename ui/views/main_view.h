/* The main screen. main_view.c has its keys, main_view_panes.c its picture, and party_table.c the
 * party's pane. */
#pragma once

#include "ui/views/log_rows.h"

typedef struct MainView {
    View view;
    GArray *keys; /* of Binding: its type's, and the system's among them */
    LogRows log;
    GArray *points; /* of Point: the latest of everyone's; NULL until a chart is drawn */
} MainView;

void main_view_draw(View *view, Rect area);

/* A row for each seat, under the system's own columns. They give way, from the right, to what holds
 * for each now. */
void party_table_draw(Screen *screen, Rect area);
