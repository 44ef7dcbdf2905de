//! Unity's containers and the objects that a translation touches.
