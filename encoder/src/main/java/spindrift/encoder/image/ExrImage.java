package spindrift.encoder.image;

import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spindrift.core.frame.Frame;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.image.ExrPart.ChannelHeader;

/**
 * Decodes any channel of an OpenEXR file. FFmpeg decodes only channels that are named for a colour, and takes depth and normals for
 * colours too, so it is given a copy of the file in which the wanted channels alone have such names.
 */
final class ExrImage {
    private static final String LETTERS = "RGBA";

    private final ImageBytes file;
    private final List<ExrPart> parts;
    private final List<ChannelHeader> channels;

    /** The channels used as red, green, blue and alpha, by index. A grey image uses one for all three colours. */
    private final SortedMap<Integer, ChannelHeader> colourChannels = new TreeMap<>();

    ExrImage(ImageBytes file) {
        this.file = file;
        parts = ExrPart.all(file, /* verify= */ false);
        channels = parts.stream().flatMap(part -> part.channels().stream()).toList();
        String layer = mainLayer();
        for (int index = 0; index <= ImageSamples.ALPHA; index++) {
            int channel = index;
            named(layer + LETTERS.charAt(index)).ifPresent(found -> colourChannels.put(channel, found));
        }
        if (colourChannels.headMap(ImageSamples.ALPHA).size() < 2) {
            ChannelHeader grey = named(layer + "R").or(() -> named(layer + "Y")).orElse(channels.get(0));
            IntStream.range(0, Frame.CHANNELS).forEach(index -> colourChannels.put(index, grey));
        }
    }

    /** Returns the prefix of the colour layer: the unnamed layer, else a beauty pass, else the first with colour. */
    private String mainLayer() {
        return channels.stream()
                .map(ChannelHeader::label)
                .filter(label -> label.matches("(?is)(.*\\.)?R"))
                .map(label -> label.substring(0, label.length() - 1))
                .min(Comparator.comparing((String prefix) -> !prefix.isEmpty())
                        .thenComparing(prefix -> !prefix.matches("(?is).*(combined|beauty|rgba?|finalimage)\\.")))
                .orElse("");
    }

    private Optional<ChannelHeader> named(String label) {
        return channels.stream()
                .filter(channel -> channel.label().equalsIgnoreCase(label))
                .findFirst();
    }

    ImageSamples samples(Handles handles) {
        ImageLayout layout = ExrPart.all(file, /* verify= */ true).get(0).layout();
        List<ChannelHeader> wanted = colourChannels.values().stream().distinct().toList();
        ChannelHeader first = wanted.get(0);
        boolean together = wanted.size() == colourChannels.size()
                && colourChannels.keySet().containsAll(List.of(0, 1, 2))
                && wanted.stream()
                        .allMatch(channel -> channel.type() == first.type()
                                && channel.part() == first.part()
                                && channel.type() != ExrPart.UINT);
        ImageSamples.Rows rows = together ? decode(handles, wanted, LETTERS) : decodeSeparately(handles, wanted);
        return new ImageSamples(layout, ImageSamples.Type.FLOAT, 1, true, OptionalDouble.empty(), rows);
    }

    private ImageSamples.Rows decodeSeparately(Handles handles, List<ChannelHeader> wanted) {
        Map<ChannelHeader, ImageSamples.Rows> decoded = Maps.toMap(wanted, channel -> decodeAlone(handles, channel));
        return (y, index, row) -> {
            ImageSamples.Rows rows = decoded.get(colourChannels.get(index));
            if (rows == null) {
                Arrays.fill(row, index == ImageSamples.ALPHA ? 1 : 0);
            } else {
                rows.read(y, 0, row);
            }
        };
    }

    List<String> otherNames() {
        return channels.stream()
                .filter(channel -> !colourChannels.containsValue(channel))
                .map(ChannelHeader::label)
                .toList();
    }

    /** Returns one channel's samples, row by row. */
    double[] other(String name) {
        ChannelHeader channel = channels.stream()
                .filter(each -> each.label().equals(name))
                .findFirst()
                .orElseThrow();
        ImageLayout layout = parts.get(0).layout();
        try (Handles handles = new Handles()) {
            ImageSamples.Rows rows = decodeAlone(handles, channel);
            double[] all = new double[layout.width() * layout.height()];
            double[] row = new double[layout.width()];
            for (int y = 0; y < layout.height(); y++) {
                rows.read(y, 0, row);
                System.arraycopy(row, 0, all, y * row.length, row.length);
            }
            return all;
        }
    }

    private ImageSamples.Rows decodeAlone(Handles handles, ChannelHeader channel) {
        if (parts.get(channel.part()).compression() == ExrPart.PXR24 && channel.type() == ExrPart.UINT) {
            throw file.unsupported("whole numbers under PXR24 compression", "Save it with ZIP or PIZ.");
        }
        DecodedImage image = decode(handles, List.of(channel), "Y");
        if (channel.type() != ExrPart.UINT) {
            return image;
        }
        return (y, index, row) -> {
            int[] stored = image.storedRow(y, 0);
            Arrays.setAll(row, x -> Integer.toUnsignedLong(stored[x]));
        };
    }

    /** Decodes channels of one layer and type, under names that end with the given letters. Every name keeps its length. */
    private DecodedImage decode(Handles handles, List<ChannelHeader> wanted, String letters) {
        ExrPart part = parts.get(wanted.get(0).part());
        if (part.compression() >= ExrPart.DWAA
                && (wanted.size() == 1 || wanted.size() < part.channels().size())) {
            throw file.unsupported("DWA compression of channels other than RGB or RGBA", "Save it with ZIP or PIZ.");
        }
        byte[] bytes = file.bytes().clone();
        for (ChannelHeader channel : part.channels()) {
            int index = wanted.indexOf(channel);
            int end = channel.nameAt() + channel.nameBytes();
            Arrays.fill(bytes, channel.nameAt(), end, (byte) (index < 0 ? '#' : '_'));
            if (index >= 0) {
                bytes[end - 1] = (byte) letters.charAt(index);
                // FFmpeg keeps all 32 bits of a float, and only 16 of a whole number.
                bytes[end + 1] = (byte) (channel.type() == ExrPart.UINT ? ExrPart.FLOAT : channel.type());
            }
        }
        part.isolate(bytes, parts.get(parts.size() - 1).headerEnd());
        String layer = "_".repeat(wanted.get(0).nameBytes() - 1);
        return new DecodedImage(handles, file, bytes, parts.get(0).layout(), Map.of("layer", layer));
    }
}
