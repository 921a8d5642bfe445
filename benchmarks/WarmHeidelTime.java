import de.unihd.dbs.heideltime.standalone.DocumentType;
import de.unihd.dbs.heideltime.standalone.HeidelTimeStandalone;
import de.unihd.dbs.heideltime.standalone.OutputType;
import de.unihd.dbs.uima.annotator.heideltime.resources.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.SimpleDateFormat;

/** Tags texts in one JVM. The arguments are config.props, then a date and a file for each text. */
public class WarmHeidelTime {
    public static void main(String[] arguments) throws Exception {
        var tagger = new HeidelTimeStandalone(
                Language.ENGLISH, DocumentType.NEWS, OutputType.TIMEML, arguments[0]);
        var dates = new SimpleDateFormat("yyyy-MM-dd");
        for (int at = 1; at < arguments.length; at += 2) {
            String text = Files.readString(Path.of(arguments[at + 1]));
            System.out.println(tagger.process(text, dates.parse(arguments[at])));
        }
        System.exit(0);
    }
}
