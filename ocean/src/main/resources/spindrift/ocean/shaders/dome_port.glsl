// The dome port of a camera at the surface, which holds the water off as a real one does. Without it, the waterline
// would cross the whole image in a few centimetres of rise.

const float PORT_RADIUS = 0.45;
