package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLT;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S32;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.avutil.av_make_q;

import java.util.Arrays;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import spindrift.core.sound.SampleRate;
import spindrift.core.sound.SoundSource;
import spindrift.encoder.ffmpeg.ContainerWriter;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.ffmpeg.Handles;

/** Encodes sound in its container's codec. It reads the source in step with the video, so neither is buffered. */
final class SoundEncoder {
    private static final long BITS_PER_SECOND_PER_CHANNEL = 128_000;

    /** The block size for PCM, which has none of its own. */
    private static final int PCM_BLOCK_SAMPLES = 1024;

    private static final int FULL_SCALE_24_BITS = 1 << 23;

    private final SoundSource source;
    private final Muxer.EncodedStream track;
    private final AVFrame block;
    private final int blockSamples;
    private final float[][] planes;
    private long encodedSamples;

    SoundEncoder(Handles handles, Muxer muxer, Container container, SoundSource source) {
        this.source = source;
        int format =
                switch (container) {
                    case MP4 -> AV_SAMPLE_FMT_FLTP;
                    case WEBM -> AV_SAMPLE_FMT_FLT;
                    case MOV, MKV -> AV_SAMPLE_FMT_S32;
                };
        AVCodecContext encoder = handles.context(avcodec_find_encoder_by_name(container.soundEncoder))
                .sample_fmt(format)
                .sample_rate(SampleRate.PER_SECOND)
                .time_base(av_make_q(1, SampleRate.PER_SECOND))
                .bit_rate(format == AV_SAMPLE_FMT_S32 ? 0 : BITS_PER_SECOND_PER_CHANNEL * source.channels());
        av_channel_layout_default(encoder.ch_layout(), source.channels());
        Ffmpeg.check(ContainerWriter.open(encoder), "open its sound encoder");
        track = muxer.add(encoder);
        blockSamples = encoder.frame_size() > 0 ? encoder.frame_size() : PCM_BLOCK_SAMPLES;
        planes = new float[source.channels()][blockSamples];
        block = handles.frame()
                .format(format)
                .sample_rate(SampleRate.PER_SECOND)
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
        int samplesRead = source.read(planes, count);
        for (float[] plane : planes) {
            Arrays.fill(plane, samplesRead, count, 0);
        }
        if (block.format() == AV_SAMPLE_FMT_FLTP) {
            for (int channel = 0; channel < planes.length; channel++) {
                new FloatPointer(block.data(channel)).put(planes[channel], 0, count);
            }
        } else {
            new IntPointer(block.data(0)).put(interleaved(count), 0, count * planes.length);
        }
        track.encode(block.nb_samples(count).pts(encodedSamples).duration(count));
        encodedSamples += count;
    }

    /** Returns the interleaved samples, each as the bits of the block's sample format. */
    private int[] interleaved(int count) {
        boolean floating = block.format() == AV_SAMPLE_FMT_FLT;
        int[] samples = new int[count * planes.length];
        for (int i = 0; i < samples.length; i++) {
            float sample = planes[i % planes.length][i / planes.length];
            int level = Math.max(
                    -FULL_SCALE_24_BITS, Math.min(FULL_SCALE_24_BITS - 1, Math.round(sample * FULL_SCALE_24_BITS)));
            samples[i] = floating ? Float.floatToIntBits(sample) : level << Byte.SIZE;
        }
        return samples;
    }
}
