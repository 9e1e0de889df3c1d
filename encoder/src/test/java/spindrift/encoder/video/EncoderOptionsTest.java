package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;

import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.junit.jupiter.api.Test;
import spindrift.encoder.ffmpeg.Handles;

class EncoderOptionsTest {
    /** This is all that can be tested of a hardware encoder without its hardware. */
    @Test
    void everyEncoderIsThereAndKnowsItsOptions() {
        for (Hardware hardware : Hardware.values()) {
            for (Codec codec : hardware.codecs()) {
                EncoderOptions options = EncoderOptions.of(
                        new Encoding(codec, codec.bits().get(0), codec.defaultCrf(), hardware, Optional.empty()));
                try (Handles handles = new Handles()) {
                    AVCodecContext context = handles.context(avcodec_find_encoder_by_name(options.encoder()));
                    options.applyTo(context);
                    assertThat(avcodec_get_name(context.codec_id()).getString()).isEqualTo(codec.word());
                }
            }
        }
    }
}
