package spindrift.script.value;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.time.FrameRate;

/** Finds a replay's columns by quantity, and rejects a column that looks relevant but is not recognised. */
public final class ReplayColumns {
    /** The tolerance within which two columns for one quantity must agree, in the script's units. */
    private static final double ROUNDING = 0.011;

    /** One recognised column. */
    public final class Column {
        private final int index;
        private final ColumnHeading.Meaning meaning;

        private Column(int index, ColumnHeading.Meaning meaning) {
            this.index = index;
            this.meaning = meaning;
        }

        public ColumnKind kind() {
            return meaning.kind();
        }

        public String heading() {
            return table.headings().get(index).text();
        }

        /** Returns a row's value in the script's unit, with no rounding. */
        public BigDecimal exact(CsvTable.CsvRow row) {
            return meaning.unit().converted(row.number(index), rate);
        }

        /** Returns a row's value in the script's unit. */
        public double number(CsvTable.CsvRow row) {
            return exact(row).doubleValue();
        }
    }

    private final CsvTable table;
    private final Supplier<FrameRate> rate;
    private final Set<ColumnOwner> owners;
    private final List<Column> understood = new ArrayList<>();

    /** Uses the columns of one {@code owner} and those that name no owner. Frame numbers count at {@code rate}. */
    public ReplayColumns(CsvTable table, ColumnOwner owner, Supplier<FrameRate> rate) {
        this.table = table;
        this.rate = rate;
        owners = EnumSet.of(owner, ColumnOwner.UNSTATED);
        addColumnsOf(owners);
        if (!has(ColumnKind.X)) {
            owners.add(ColumnOwner.PLAYER);
            addColumnsOf(EnumSet.of(ColumnOwner.PLAYER));
        }
    }

    private void addColumnsOf(Set<ColumnOwner> wanted) {
        for (int index = 0; index < table.headings().size(); index++) {
            ColumnHeading heading = table.headings().get(index);
            if (wanted.contains(heading.owner()) && heading.meaning().isPresent()) {
                understood.add(new Column(index, heading.meaning().orElseThrow()));
            }
        }
    }

    /** Returns the column of times, or else that of frame numbers. */
    public Column time() {
        return optional(ColumnKind.TIME)
                .or(() -> optional(ColumnKind.FRAME))
                .orElseThrow(() -> missing(ColumnKind.TIME));
    }

    public Column required(ColumnKind kind) {
        return optional(kind).orElseThrow(() -> missing(kind));
    }

    public Optional<Column> optional(ColumnKind kind) {
        return optional(Column::number, kind);
    }

    /** Finds a quantity that several kinds of column can give, each converted by {@code value}. */
    public Optional<Column> optional(ToDoubleBiFunction<Column, CsvTable.CsvRow> value, ColumnKind... kinds) {
        List<Column> all = Stream.of(kinds)
                .flatMap(kind -> understood.stream().filter(column -> column.kind() == kind))
                .toList();
        List<Column> primary =
                all.stream().filter(column -> !column.meaning.fallback()).toList();
        if (primary.isEmpty()) {
            Stream.of(kinds).forEach(this::rejectNearMiss);
        }
        List<Column> found = primary.isEmpty() ? all : primary;
        found.stream().skip(1).forEach(other -> requireAgreement(found.get(0), other, value));
        return found.stream().findFirst();
    }

    /** Rejects a rotation in another form, unless the file also has yaw, pitch and roll. */
    public void rejectOtherRotations() {
        if (Stream.of(ColumnKind.YAW, ColumnKind.PITCH, ColumnKind.ROLL).allMatch(this::has)) {
            return;
        }
        String advice = "Quaternions, directions and angles about x, y and z are not read, since programs"
                + " differ on their axes. Convert them to columns named yaw, pitch and roll, or remove them.";
        rejectUnread(ColumnHeading::isOtherRotation, advice);
    }

    private boolean has(ColumnKind kind) {
        return understood.stream().anyMatch(column -> column.kind() == kind);
    }

    private void rejectNearMiss(ColumnKind kind) {
        String advice = "If it is the " + kind.word() + ", name it '" + kind.word() + "', with any of these units"
                + " in brackets: " + String.join(", ", ColumnUnit.symbolsOf(kind.measure))
                + ". If it is not, remove it or give it another name.";
        rejectUnread(heading -> heading.resembles(kind), advice);
    }

    /** Rejects any matching column that is not recognised. Columns with no digits are ignored. */
    private void rejectUnread(Predicate<ColumnHeading> wanted, String advice) {
        Optional<ColumnHeading> unread = IntStream.range(0, table.headings().size())
                .filter(index -> understood.stream().noneMatch(column -> column.index == index))
                .filter(index -> owners.contains(table.headings().get(index).owner()))
                .filter(index -> wanted.test(table.headings().get(index)))
                .filter(index -> table.rows().stream()
                        .anyMatch(row -> row.text(index).chars().anyMatch(Character::isDigit)))
                .mapToObj(table.headings()::get)
                .findFirst();
        if (unread.isPresent()) {
            throw new BadInputException(
                    "The column '" + unread.get().text() + "' of " + table.file() + " is not understood. " + advice);
        }
    }

    private void requireAgreement(Column first, Column other, ToDoubleBiFunction<Column, CsvTable.CsvRow> value) {
        for (CsvTable.CsvRow row : table.rows()) {
            double gap = value.applyAsDouble(first, row) - value.applyAsDouble(other, row);
            if (Math.abs(first.kind() == ColumnKind.YAW ? Math.IEEEremainder(gap, 360) : gap) > ROUNDING) {
                throw row.error("the columns '" + first.heading() + "' and '" + other.heading()
                        + "' give the same thing, and differ. Remove one, or give it another name.");
            }
        }
    }

    private BadInputException missing(ColumnKind kind) {
        return new BadInputException(table.file() + " needs one column named '" + kind.word() + "'. It has "
                + table.headings().stream().map(ColumnHeading::text).collect(Collectors.joining(", ")) + ".");
    }
}
