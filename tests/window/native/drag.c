/* A small window that offers the file in its argument to a drag, as a file manager does. */
#include <gtk/gtk.h>

static void give(GtkWidget *window, GdkDragContext *drag, GtkSelectionData *data, guint info, guint time, char *uri) {
  gtk_selection_data_set_uris(data, (char *[]){uri, NULL});
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_POPUP);
  gtk_window_set_title(GTK_WINDOW(window), "Dragged file");
  gtk_window_set_default_size(GTK_WINDOW(window), 20, 20);
  gtk_drag_source_set(window, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(window);
  g_signal_connect(window, "drag-data-get", G_CALLBACK(give), g_filename_to_uri(argv[1], NULL, NULL));
  gtk_widget_show(window);
  gtk_main();
}
