// Reads a table or JSON with the workshop's parser: npm run -s cards -- [OPTIONS] FILE
import { cardsCommand } from "./cards-command";

const { status, output, messages } = await cardsCommand(process.argv.slice(2));
for (const message of messages) console.error(message);
process.stdout.write(output);
process.exitCode = status;
