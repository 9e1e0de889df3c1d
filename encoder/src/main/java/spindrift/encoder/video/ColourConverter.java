package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_LEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INP;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_free_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;

import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;

/**
 * Between frames and video pictures of one size. The scaler takes matrix, range and chroma siting from each picture's
 * tags, so what is converted and what is tagged cannot disagree. sRGB has BT.709's primaries, and its levels are kept
 * as they are, as players expect.
 */
final class ColourConverter {
    private final FrameSize size;
    private final SwsContext scaler;
    private final AVFrame rgb;

    ColourConverter(Handles handles, FrameSize size) {
        this.size = size;
        scaler = handles.own(sws_alloc_context(), context -> sws_free_context(context))
                .flags(SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INP | SWS_FULL_CHR_H_INT);
        rgb = allocate(handles, AV_PIX_FMT_RGB24).colorspace(AVCOL_SPC_RGB).color_range(AVCOL_RANGE_JPEG);
    }

    AVFrame newVideoPicture(Handles handles) {
        return allocate(handles, AV_PIX_FMT_YUV420P)
                .colorspace(AVCOL_SPC_BT709)
                .color_range(AVCOL_RANGE_MPEG)
                .chroma_location(AVCHROMA_LOC_LEFT);
    }

    private AVFrame allocate(Handles handles, int format) {
        AVFrame picture = handles.frame()
                .format(format)
                .width(size.width())
                .height(size.height())
                .color_primaries(AVCOL_PRI_BT709)
                .color_trc(AVCOL_TRC_BT709);
        Ffmpeg.check(av_frame_get_buffer(picture, 0), "hold a frame");
        return picture;
    }

    void toVideo(Frame frame, AVFrame picture) {
        int stride = size.width() * Frame.CHANNELS;
        BytePointer data = rgb.data(0);
        for (int y = 0; y < size.height(); y++) {
            data.position((long) y * rgb.linesize(0)).put(frame.rgb(), y * stride, stride);
        }
        Ffmpeg.check(sws_scale_frame(scaler, picture, rgb), "convert a frame's colours");
    }

    Frame toFrame(AVFrame picture) {
        Ffmpeg.check(sws_scale_frame(scaler, rgb, picture), "convert a frame's colours");
        int stride = size.width() * Frame.CHANNELS;
        byte[] pixels = new byte[stride * size.height()];
        BytePointer data = rgb.data(0);
        for (int y = 0; y < size.height(); y++) {
            data.position((long) y * rgb.linesize(0)).get(pixels, y * stride, stride);
        }
        return new Frame(size, pixels);
    }
}
