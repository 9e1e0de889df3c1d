/** Encoding, joining and decoding of video and its sound. Frames are sRGB, and YUV video is limited-range BT.709. */
@NullMarked
package spindrift.encoder.video;

import org.jspecify.annotations.NullMarked;
