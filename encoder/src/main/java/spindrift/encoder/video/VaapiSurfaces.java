package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_HWDEVICE_TYPE_VAAPI;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_VAAPI;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_buffer_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_copy_props;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.avutil.av_hwdevice_ctx_create;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_ctx_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_ctx_init;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_hwframe_transfer_data;

import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVBufferRef;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVHWFramesContext;
import spindrift.encoder.ffmpeg.Handles;

/** A pool of frames in GPU memory, which is the only input that a VA-API encoder takes. */
final class VaapiSurfaces {
    private static final int POOL = 20;

    private final Codec codec;
    private final AVBufferRef pool;
    private final AVFrame surface;

    /** Creates the pool, and switches the encoder's input format to it. */
    VaapiSurfaces(Handles handles, AVCodecContext encoder, Codec codec) {
        this.codec = codec;
        AVBufferRef device = new AVBufferRef(null);
        AVDictionary options = new AVDictionary(null);
        // Without this option, FFmpeg would try an X server too.
        av_dict_set(options, "connection_type", "drm", 0);
        int result = av_hwdevice_ctx_create(device, AV_HWDEVICE_TYPE_VAAPI, (String) null, options, 0);
        av_dict_free(options);
        check(result);
        handles.onClose(() -> av_buffer_unref(device));
        pool = handles.own(av_hwframe_ctx_alloc(device), reference -> av_buffer_unref(reference));
        new AVHWFramesContext(pool.data())
                .format(AV_PIX_FMT_VAAPI)
                .sw_format(encoder.pix_fmt())
                .width(encoder.width())
                .height(encoder.height())
                .initial_pool_size(POOL);
        check(av_hwframe_ctx_init(pool));
        encoder.pix_fmt(AV_PIX_FMT_VAAPI).hw_frames_ctx(av_buffer_ref(pool));
        surface = handles.frame();
    }

    /** Copies a picture to the GPU. The result is valid until the next call. */
    AVFrame upload(AVFrame picture) {
        av_frame_unref(surface);
        check(av_hwframe_get_buffer(pool, surface, 0));
        check(av_hwframe_transfer_data(surface, picture, 0));
        check(av_frame_copy_props(surface, picture));
        return surface;
    }

    private void check(int result) {
        Hardware.VAAPI.check(result, codec);
    }
}
