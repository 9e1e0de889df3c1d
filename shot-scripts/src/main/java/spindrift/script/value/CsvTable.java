package spindrift.script.value;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import spindrift.core.error.BadInputException;
import spindrift.core.file.TextFile;
import spindrift.core.limit.Limit;

/** A CSV file of numbers over time, as a game or a spreadsheet saves it. */
public final class CsvTable {
    /** The format version, which is also assumed for a file with no version column. */
    public static final int FORMAT_VERSION = 1;

    private static final String VERSION = "formatversion";
    private static final long MAX_BYTES = 1L << 26;
    private static final int HEADER_WITHIN_ROWS = 1000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,3})?");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** Matches a number with unambiguous thousands separators: spaces, or one mark with the other as decimal mark. */
    private static final Pattern GROUPED = Pattern.compile(
            "[-+]?[1-9]\\d{0,2}(( \\d{3}){1,5}([.,]\\d+)?|(,\\d{3}){1,5}\\.\\d+|(\\.\\d{3}){1,5},\\d+)");

    /** One data row. Its number counts every row of the file from 1, as a spreadsheet does. */
    public final class CsvRow {
        private final long number;
        private final List<String> cells;

        private CsvRow(long number, List<String> cells) {
            this.number = number;
            this.cells = cells;
        }

        public String text(String column) {
            return text(columns.indexOf(column));
        }

        String text(int index) {
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        double number(int index) {
            String text = text(index);
            double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
            if (!Double.isFinite(value)) {
                throw error("its " + headings.get(index).text()
                        + (text.isEmpty() ? " is empty" : ", '" + text + "', is not a plain number") + ".");
            }
            if (mayGroupThousands(text)) {
                throw error("the " + (text.contains(",") ? "comma" : "point") + " in '" + text
                        + "' may be a decimal mark or may group thousands. Use one decimal mark, and no grouping.");
            }
            return value + 0.0;
        }

        public double number(String column, double low, double high) {
            double value = number(columns.indexOf(column));
            if (value < low || value > high) {
                throw error("its " + column + " must be from " + Limit.format(low) + " to " + Limit.format(high)
                        + ", not " + text(column) + ".");
            }
            return value;
        }

        public BadInputException error(String problem) {
            return new BadInputException("In row " + number + " of " + file + ", " + problem);
        }
    }

    /** A file's lines split at one delimiter, with the header's index and its number of recognised headings. */
    private record SplitLines(List<List<String>> lines, int header, long known) {}

    private final Path file;
    private final List<ColumnHeading> headings;
    private final List<String> columns;
    private final List<CsvRow> rows = new ArrayList<>();
    private final boolean decimalCommas;
    private final boolean decimalPoints;

    private CsvTable(Path file, List<List<String>> lines, int header) {
        this.file = file;
        List<String> names = lines.get(header);
        List<String> units =
                header + 1 < lines.size() && isUnits(lines.get(header + 1)) ? lines.get(header + 1) : List.of();
        headings = IntStream.range(0, names.size())
                .mapToObj(index -> ColumnHeading.of(names.get(index)
                        + (index < units.size() && !units.get(index).isEmpty() ? " (" + units.get(index) + ")" : "")))
                .toList();
        columns = lines.get(header).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT))
                .toList();
        for (int index = header + (units.isEmpty() ? 1 : 2); index < lines.size(); index++) {
            if (!lines.get(index).stream().allMatch(String::isEmpty)) {
                rows.add(new CsvRow(index + 1L, lines.get(index)));
            }
        }
        decimalCommas = numbersWith(",").anyMatch(THOUSANDS.asMatchPredicate().negate());
        decimalPoints = numbersWith(".").findAny().isPresent();
    }

    /** Reads a file, whose header may have titles above it. */
    public static CsvTable read(Path file) {
        String text = textOf(file);
        SplitLines split = ",;\t|"
                .chars()
                .mapToObj(delimiter -> linesOf(text, (char) delimiter))
                .flatMap(lines -> withHeader(lines).stream())
                .max(Comparator.comparingLong(SplitLines::known))
                .orElseThrow(
                        () -> new BadInputException(file + " has no header row with a column named 'time', or has a"
                                + " quote that is not closed. Separate its cells with commas, semicolons or tabs."));
        return new CsvTable(file, split.lines, split.header).checked();
    }

    private static String textOf(Path file) {
        try {
            String text = TextFile.read(file, MAX_BYTES)
                    .orElseThrow(() -> new BadInputException(file + " is over 64 MiB. Keep fewer rows."));
            if (text.isBlank()) {
                throw new BadInputException(file + " is empty. Export it again.");
            }
            if (text.indexOf(0) >= 0 && text.lines().findFirst().orElseThrow().indexOf(0) >= 0) {
                throw new BadInputException(file + " is not UTF-8 text. Save it as CSV, in UTF-8.");
            }
            return text;
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ". Give its path from the script's folder.", e);
        }
    }

    /** Splits the text into cells. Returns no lines if it is not CSV with that delimiter. */
    private static List<List<String>> linesOf(String text, char delimiter) {
        if (text.indexOf(delimiter) < 0) {
            return List.of();
        }
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.stream()
                    .map(line -> line.stream().map(CsvTable::plain).toList())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Normalises a spreadsheet's special spaces, minus sign and thousands separators. */
    private static String plain(String cell) {
        String text = cell.replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u2212', '-')
                .replace("\uFEFF", "")
                .strip();
        return GROUPED.matcher(text).matches() ? text.replaceAll(" |[.,](?=.*[.,])", "") : text;
    }

    /** Finds the header: the row above the numbers with the most recognised headings, or the last such row. */
    private static Optional<SplitLines> withHeader(List<List<String>> lines) {
        SplitLines best = new SplitLines(lines, -1, 0);
        for (int index = 0; index < Math.min(lines.size(), HEADER_WITHIN_ROWS); index++) {
            List<String> cells = lines.get(index);
            if (best.known > 1
                    && cells.stream().filter(NUMBER.asMatchPredicate()).count() > 1) {
                break;
            }
            long known =
                    cells.size() > 1 ? cells.stream().filter(CsvTable::isKnown).count() : 0;
            if (known > 0 && known >= best.known) {
                best = new SplitLines(lines, index, known);
            }
        }
        return best.known > 0 ? Optional.of(best) : Optional.empty();
    }

    private static boolean isKnown(String cell) {
        return cell.equalsIgnoreCase("tick")
                || cell.equalsIgnoreCase("hash")
                || (!NUMBER.matcher(cell).matches()
                        && ColumnHeading.of(cell).meaning().isPresent());
    }

    /** Returns whether a row gives the units of the headings above it, as data loggers write them. */
    private static boolean isUnits(List<String> cells) {
        return cells.stream().noneMatch(NUMBER.asMatchPredicate())
                && cells.stream().map(ColumnHeading::of).anyMatch(ColumnHeading::isUnit);
    }

    private CsvTable checked() {
        if (rows.isEmpty()) {
            throw new BadInputException(file + " has no rows under its header.");
        }
        int version = columns.indexOf(VERSION);
        for (CsvRow row : rows) {
            if (row.cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
                throw row.error(
                        "there are more cells than the header has. Separate cells with semicolons if numbers have commas.");
            }
            if (!row.text(version).isEmpty() && row.number(version) != FORMAT_VERSION) {
                throw row.error("its formatVersion is " + row.text(version) + ", and this build reads " + FORMAT_VERSION
                        + ". Use the version of Spindrift that wrote it.");
            }
        }
        return this;
    }

    private Stream<String> numbersWith(String mark) {
        return rows.stream()
                .flatMap(row -> row.cells.stream())
                .filter(cell -> cell.contains(mark))
                .filter(NUMBER.asMatchPredicate());
    }

    /** Returns whether a number such as 1,250 could be read two ways, given how the file writes its other numbers. */
    private boolean mayGroupThousands(String number) {
        return (number.contains(",") ? decimalPoints || !decimalCommas : decimalCommas)
                && THOUSANDS.matcher(number).matches();
    }

    /** Checks that each of these columns is present exactly once. */
    public CsvTable require(String... wanted) {
        for (String column : wanted) {
            if (Collections.frequency(columns, column) != 1) {
                throw new BadInputException(
                        file + " needs one column named '" + column + "'. It has " + String.join(", ", columns) + ".");
            }
        }
        return this;
    }

    /** Finds a column by the words of its heading, in any case and spacing. Its unit, if any, must be metres. Returns its name for {@link CsvRow}. */
    public Optional<String> columnOf(String words) {
        List<String> found = IntStream.range(0, headings.size())
                .filter(index -> headings.get(index).name().replace(" ", "").equals(words.replace(" ", "")))
                .mapToObj(columns::get)
                .toList();
        if (found.size() > 1) {
            throw new BadInputException(file + " has two columns for '" + words + "'. Remove one.");
        }
        Optional<String> column = found.stream().findFirst();
        column.map(columns::indexOf)
                .map(headings::get)
                .filter(heading -> !heading.bracketed().matches("|m"))
                .ifPresent(heading -> {
                    throw new BadInputException("The column '" + heading.text() + "' of " + file
                            + " can have no unit but metres. Convert it.");
                });
        return column;
    }

    public Path file() {
        return file;
    }

    List<ColumnHeading> headings() {
        return headings;
    }

    public List<CsvRow> rows() {
        return rows;
    }
}
