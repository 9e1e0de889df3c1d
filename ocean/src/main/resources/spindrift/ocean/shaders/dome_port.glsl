// A camera at the surface looks through a dome that holds the water off, as a real one does. Without it, the
// waterline would cross the whole picture in a few centimetres of rise.

const float PORT_RADIUS = 0.45;
