/**
 * H.264 video with AAC sound in MP4, written and read.
 * Frames are sRGB; video is limited-range BT.709 and says so.
 */
@NullMarked
package spindrift.encoder.video;

import org.jspecify.annotations.NullMarked;
