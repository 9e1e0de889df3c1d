package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_LEFT;
import static org.bytedeco.ffmpeg.global.avutil.AVCHROMA_LOC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT2020;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_SMPTE428;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_SMPTE431;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_SMPTE432;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RESERVED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_RGB;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_ARIB_STD_B67;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_LINEAR;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_LOG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_LOG_SQRT;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_SMPTE2084;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_SMPTE428;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_FLAG_PAL;
import static org.bytedeco.ffmpeg.global.avutil.av_color_transfer_name;
import static org.bytedeco.ffmpeg.global.avutil.av_pix_fmt_desc_get;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import spindrift.core.error.BadInputException;

/** Fills in a decoded picture's colour tags as a player would interpret them. */
final class ColourTags {
    /** Players take an untagged picture that is this wide, or taller than PAL, for BT.709, and others for BT.601. */
    private static final int HD_WIDTH = 1280;

    private static final int PAL_HEIGHT = 576;

    /** The primaries that are converted. Players show those of standard definition as they show BT.709's. */
    private static final Set<Integer> WIDE_GAMUTS =
            Set.of(AVCOL_PRI_BT2020, AVCOL_PRI_SMPTE428, AVCOL_PRI_SMPTE431, AVCOL_PRI_SMPTE432);

    /** The transfer curves that are converted. Other standard-range curves, such as sRGB's, are shown unchanged. */
    private static final Set<Integer> CONVERTED_CURVES = Set.of(AVCOL_TRC_LINEAR, AVCOL_TRC_SMPTE428);

    /** The HDR transfer curves, which are rejected: clipping to 8 bits would hide differences in the highlights. */
    private static final Set<Integer> HDR_CURVES =
            Set.of(AVCOL_TRC_SMPTE2084, AVCOL_TRC_ARIB_STD_B67, AVCOL_TRC_LOG, AVCOL_TRC_LOG_SQRT);

    private final Path file;
    private final AVCodecParameters container;
    private Optional<String> guess = Optional.empty();

    /** @param container has the tags that apply where a picture has none of its own */
    ColourTags(Path file, AVCodecParameters container) {
        this.file = file;
        this.container = container;
    }

    /** Returns a sentence that says which matrix was guessed, if one was. */
    Optional<String> guess() {
        return guess;
    }

    /** Whether a format has luma and two planes of colour difference. */
    static boolean isYuv(int format) {
        AVPixFmtDescriptor layout = av_pix_fmt_desc_get(format);
        return !ColourConverter.isRgb(format)
                && (layout.flags() & AV_PIX_FMT_FLAG_PAL) == 0
                && layout.nb_components() > 2;
    }

    void complete(AVFrame picture) {
        int curve = either(picture.color_trc(), container.color_trc(), AVCOL_TRC_UNSPECIFIED);
        if (HDR_CURVES.contains(curve)) {
            throw new BadInputException(file + " is HDR video (its transfer is "
                    + av_color_transfer_name(curve).getString()
                    + "), and only standard-range video is read. Tone-map it to BT.709 first.");
        }
        int primaries = either(picture.color_primaries(), container.color_primaries(), AVCOL_PRI_UNSPECIFIED);
        picture.color_trc(CONVERTED_CURVES.contains(curve) ? curve : AVCOL_TRC_BT709)
                .color_primaries(WIDE_GAMUTS.contains(primaries) ? primaries : AVCOL_PRI_BT709)
                .color_range(either(picture.color_range(), container.color_range(), AVCOL_RANGE_UNSPECIFIED));
        if (isYuv(picture.format())) {
            picture.colorspace(matrixOf(picture));
            if (picture.chroma_location() == AVCHROMA_LOC_UNSPECIFIED && picture.color_range() != AVCOL_RANGE_JPEG) {
                picture.chroma_location(AVCHROMA_LOC_LEFT);
            }
        }
    }

    private int matrixOf(AVFrame picture) {
        int matrix = either(picture.colorspace(), container.color_space(), AVCOL_SPC_UNSPECIFIED);
        if (matrix != AVCOL_SPC_UNSPECIFIED && matrix != AVCOL_SPC_RESERVED && matrix != AVCOL_SPC_RGB) {
            return matrix;
        }
        boolean hd = picture.width() >= HD_WIDTH || picture.height() > PAL_HEIGHT;
        guess = Optional.of(file + " has no colour tag for its matrix, and is read as " + (hd ? "BT.709" : "BT.601")
                + ", which players guess from its size.");
        return hd ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
    }

    private static int either(int own, int containers, int unspecified) {
        return own == unspecified ? containers : own;
    }
}
