package spindrift.encoder.image;

import java.util.List;
import java.util.stream.Stream;
import spindrift.encoder.ffmpeg.Handles;

/** The samples of a floating-point image. They are decoded again on each request, since they take much memory. */
public record FloatChannels(ImageBytes file, ImageLayout layout) {

    /** Returns premultiplied red, green and blue, and alpha, each row by row as the picture is shown. */
    public List<float[]> rgba() {
        int width = layout.width();
        int height = layout.height();
        List<float[]> planes = Stream.generate(() -> new float[width * height])
                .limit(ImageSamples.ALPHA + 1)
                .toList();
        try (Handles handles = new Handles()) {
            ImageSamples samples = ImageSamples.decode(handles, file, layout);
            double[] row = new double[width];
            for (int y = 0; y < height; y++) {
                for (int channel = 0; channel < planes.size(); channel++) {
                    samples.rows().read(y, channel, row);
                    for (int x = 0; x < width; x++) {
                        planes.get(channel)[layout.orientation().indexOf(x, y, width, height)] = (float) row[x];
                    }
                }
            }
            if (!samples.premultiplied()) {
                for (float[] colour : planes.subList(0, ImageSamples.ALPHA)) {
                    for (int pixel = 0; pixel < colour.length; pixel++) {
                        colour[pixel] *= planes.get(ImageSamples.ALPHA)[pixel];
                    }
                }
            }
        }
        return planes;
    }

    /** Returns the names of the channels that {@link #rgba} leaves out, such as depth. */
    public List<String> otherNames() {
        return file.type() == ImageType.EXR ? new ExrImage(file).otherNames() : List.of();
    }

    /** Returns one of those channels, row by row. */
    public double[] other(String name) {
        return new ExrImage(file).other(name);
    }
}
