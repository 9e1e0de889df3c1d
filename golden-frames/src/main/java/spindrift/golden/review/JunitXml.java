package spindrift.golden.review;

import java.io.StringWriter;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Builds JUnit XML, with a test case for each image, each error of the run and each skipped file. */
final class JunitXml {
    private JunitXml() {}

    static String of(Review review) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuites");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "spindrift");
            int tests = review.entries().size()
                    + review.faults().size()
                    + review.skipped().size();
            xml.writeAttribute("tests", String.valueOf(tests));
            xml.writeAttribute("skipped", String.valueOf(review.skipped().size()));
            xml.writeAttribute("failures", String.valueOf(review.failed()));
            xml.writeAttribute("errors", String.valueOf(review.faults().size()));
            for (ReviewEntry entry : review.entries()) {
                testCase(xml, entry);
            }
            for (String fault : review.faults()) {
                begin(xml, "spindrift", fault);
                xml.writeEmptyElement("error");
                xml.writeAttribute("message", UserText.oneLine(fault));
                xml.writeEndElement();
            }
            for (Review.Skipped file : review.skipped()) {
                begin(xml, "spindrift", file.path());
                xml.writeEmptyElement("skipped");
                xml.writeAttribute("message", UserText.oneLine(file.reason()));
                xml.writeEndElement();
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Text in memory cannot fail", e);
        }
        return text + "\n";
    }

    private static void testCase(XMLStreamWriter xml, ReviewEntry entry) throws XMLStreamException {
        begin(xml, entry.name().replaceFirst("/.*", ""), entry.name());
        if (!entry.verdict().passes()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", entry.verdict().word());
            xml.writeAttribute("message", UserText.oneLine(entry.message()));
            xml.writeCharacters(Stream.concat(entry.sentences(), entry.approve().stream())
                    .map(UserText::oneLine)
                    .collect(Collectors.joining("\n")));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void begin(XMLStreamWriter xml, String group, String name) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", UserText.oneLine(group));
        xml.writeAttribute("name", UserText.oneLine(name));
    }
}
