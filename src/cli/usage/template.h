/* The fixed texts in content/usage. Each has one line where what comes from the tables goes. */
#ifndef TALUS_CLI_USAGE_TEMPLATE_H
#define TALUS_CLI_USAGE_TEMPLATE_H

/* Prints the file of that name, with `print_tables` in place of the line that holds @TABLES@. */
void print_template(const char *name, void (*print_tables)(void));

#endif
