package spindrift.golden.review;

import java.io.StringWriter;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A test case for each picture, and one for each fault of the run. */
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
            xml.writeAttribute(
                    "tests",
                    String.valueOf(review.entries().size() + review.faults().size()));
            xml.writeAttribute("failures", String.valueOf(review.failed()));
            xml.writeAttribute("errors", String.valueOf(review.faults().size()));
            for (Entry entry : review.entries()) {
                testCase(xml, entry);
            }
            for (String fault : review.faults()) {
                begin(xml, "spindrift", fault);
                xml.writeEmptyElement("error");
                xml.writeAttribute("message", legal(fault));
                xml.writeEndElement();
            }
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Text in memory cannot fail", e);
        }
        return text + "\n";
    }

    private static void testCase(XMLStreamWriter xml, Entry entry) throws XMLStreamException {
        begin(xml, entry.name().replaceFirst("/.*", ""), entry.name());
        if (!entry.verdict().passes()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", entry.verdict().word());
            xml.writeAttribute("message", legal(entry.message()));
            xml.writeCharacters(legal(
                    Stream.concat(entry.sentences(), entry.approve().stream()).collect(Collectors.joining("\n"))));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static void begin(XMLStreamWriter xml, String group, String name) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(group));
        xml.writeAttribute("name", legal(name));
    }

    /** XML cannot hold these even escaped, and a file's name can. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\n\\t]]", "?");
    }
}
