/* Asks the window whose number is the argument to close, as a window manager does for its close button. */
#include <X11/Xlib.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  Display *display = XOpenDisplay(NULL);
  XClientMessageEvent request = {
      .type = ClientMessage,
      .window = strtoul(argv[1], NULL, 10),
      .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
      .format = 32,
      .data.l = {XInternAtom(display, "WM_DELETE_WINDOW", False), CurrentTime},
  };
  XSendEvent(display, request.window, False, NoEventMask, &(XEvent){.xclient = request});
  return XCloseDisplay(display);
}
