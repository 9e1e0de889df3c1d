package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import java.util.Arrays;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.FloatPointer;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.engine.sound.Samples;
import spindrift.engine.sound.SoundSource;

/** Sound to an AAC track, drawn through as the video grows so that neither waits in memory. */
final class SoundEncoder {
    private static final long BITS_PER_SECOND_PER_CHANNEL = 128_000;

    private final SoundSource source;
    private final Mp4Muxer.Encoding track;
    private final AVFrame block;
    private final int blockSamples;
    private final float[][] planes;
    private long encodedSamples;

    SoundEncoder(Handles handles, Mp4Muxer muxer, SoundSource source) {
        this.source = source;
        AVCodecContext encoder = handles.context(avcodec_find_encoder_by_name("aac"))
                .sample_fmt(AV_SAMPLE_FMT_FLTP)
                .sample_rate(Samples.PER_SECOND)
                .time_base(av_make_q(1, Samples.PER_SECOND))
                .bit_rate(BITS_PER_SECOND_PER_CHANNEL * source.channels());
        av_channel_layout_default(encoder.ch_layout(), source.channels());
        track = muxer.add(encoder);
        blockSamples = encoder.frame_size();
        planes = new float[source.channels()][blockSamples];
        block = handles.frame()
                .format(AV_SAMPLE_FMT_FLTP)
                .sample_rate(Samples.PER_SECOND)
                .nb_samples(blockSamples);
        av_channel_layout_default(block.ch_layout(), source.channels());
        Ffmpeg.check(av_frame_get_buffer(block, 0), "hold sound");
    }

    /** Encodes the whole blocks that end by this sample. */
    void encodeUpTo(long samples) {
        while (encodedSamples + blockSamples <= samples) {
            encodeBlock(blockSamples);
        }
    }

    void finishAt(long samples) {
        encodeUpTo(samples);
        if (encodedSamples < samples) {
            encodeBlock((int) (samples - encodedSamples));
        }
        track.encode(null);
    }

    private void encodeBlock(int count) {
        Ffmpeg.check(av_frame_make_writable(block), "hold sound");
        int heard = source.read(planes, count);
        for (int channel = 0; channel < planes.length; channel++) {
            Arrays.fill(planes[channel], heard, count, 0);
            new FloatPointer(block.data(channel)).put(planes[channel], 0, count);
        }
        track.encode(block.nb_samples(count).pts(encodedSamples).duration(count));
        encodedSamples += count;
    }
}
