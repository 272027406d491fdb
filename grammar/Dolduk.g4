// The Dolduk rule language; docs/language.md gives the meaning.
//
// A program is parsed one line at a time, and BlockBuilder matches the braces. So a line with a
// mistake never hides the mistakes after it, and the shell knows when a block needs another line.
grammar Dolduk;

// The lexer never produces these tokens. Tokenizer makes SUBSCRIPT (the i of R(p)i) and PREFIX (the z- of z-X),
// which it recognises by the absence of spaces. ContextualKeywords makes the rest out of other tokens. It does so
// only where no name could stand, so a program may still use these words as names.
tokens { SUBSCRIPT, PREFIX, USE, LINE, COORDS, SHOW, AS, THEN, STUCK, OR_WORD,
         KOMI, RECORD, GIVEN, WHEN, AGREE, VOID, USED,
         PIECE, QUANTITY, COUNTER, REGION, START, CARRY, POINT, LOOK, ADVISE }

line       : item* EOF ;
expression : expr EOF ;

item
    : USE (NAME | TEXT)                                            # use
    | 'board' ((NUMBER | NAME) 'by' (NUMBER | NAME) | NAME NUMBER) NAME* points?  # board
    | LINE (NAME | boardLine (COMMA boardLine)*)                   # boardLines
    | COORDS NAME                                                  # coords
    | KOMI NAME                                                    # komi  // ContextualKeywords joins a number such as -6.5 into one NAME.
    | RECORD NAME NUMBER?                                          # record
    | PIECE piece (COMMA piece)*                                   # pieces
    | QUANTITY quantity (COMMA quantity)*                          # numbers
    | COUNTER name (COMMA name)*                                   # counters
    | REGION name '=' points                                       # region
    | START name TEXT? LBRACE?                                     # start
    | SHOW name AS TEXT                                            # show
    | LOOK aspect (COMMA aspect)*                                  # look
    | ADVISE aspect                                                # advise
    | GIVEN? 'option' name '=' optionValue ('|' optionValue)*      # option
    | WHEN setting ':' setting (COMMA setting)*                    # when
    | name ':'                                                     # label
    | call                                                         # header  // A call that stands alone declares a procedure or a register.
    | keyword=(IF | RIF) '<' expr close='>' LBRACE                 # branch
    | SUPPOSE LBRACE                                               # suppose
    | ELSE                                                         # else
    | RBRACE                                                       # close
    | 'goto' name                                                  # goto
    | 'move' source=expr 'to' target=expr                          # move
    | 'move' side=name (TEXT | call | kind=name) 'to' expr         # place
    | CARRY source=expr 'to' target=expr                           # carry
    | 'add' expr 'to' (name | call) pluses=('+' | '++')?           # add
    | 'delete' quantifier? call (COMMA? call)*                     # delete
    | 'change' LPAREN name COMMA name RPAREN                       # change
    | THEN? 'get' (call (OF expr)? | word) (OR_WORD word)*
          (ELSE 'goto' onPass=name)? (STUCK 'goto' onStuck=name)?
          (COMMA wording)?                                         # get
    | 'display' exprs?                                             # display
    | 'call' call                                                  # invoke
    | 'return' expr?                                               # return
    | 'local' name (COMMA name)*                                   # local
    | 'end'                                                        # end
    | 'refuse' exprs?                                              # refuse
    | AGREE name                                                   # agree
    | VOID exprs                                                   # void
    | 'win' name                                                   # win
    | 'draw'                                                       # draw
    | 'score' black=expr COMMA white=expr                          # score
    ;

// Earlier alternatives bind more tightly.
expr
    : <assoc=right> expr OF expr                                   # of
    | op=(PREFIX | MINUS) expr                                     # prefix
    | expr op=('*' | '/' | '%') expr                               # binary
    | expr op=('+' | MINUS | UNION | INTER | WITHOUT) expr         # binary
    | expr op='..' expr                                            # binary
    | expr op=('=' | NE | '<' | '>' | LE | GE | IN | NOT_IN) expr  # binary
    | NOT expr                                                     # not
    | quantifier expr                                              # quantified
    | expr op=AND expr                                             # binary
    | expr op=OR expr                                              # binary
    | LBRACE RBRACE                                                # emptySet
    | points                                                       # listed
    | LBRACE expr RBRACE                                           # group
    | LPAREN expr RPAREN                                           # group
    | call                                                         # applied
    | name                                                         # named
    | NUMBER                                                       # number
    | TEXT                                                         # text
    | truth=('true' | 'false')                                     # truth
    ;

// A call is any name with brackets: a point such as p(i, j), a register (a list that the program fills) such as
// TAKEN(q)i, a built-in such as reACT(p:X), or a procedure.
call        : USED? callee=name LPAREN (side=name ':')? exprs? RPAREN SUBSCRIPT? ;
exprs       : expr (COMMA expr)* ;
quantifier  : kind=(FOR_ALL | NOT_FOR_ALL | EXISTS) name (COMMA name)* (IN expr)? RPAREN ;
word        : TEXT (AS variable=name)? ('goto' label=name)? ;
points      : LBRACE area (COMMA? area)* RBRACE ;
area        : POINT ('..' POINT)? ;
aspect      : (name | TEXT) (name | NUMBER | points | wording)* (AS faces=wording)? ('=' value=expr (WHEN condition=expr)?)? ;
wording     : TEXT TEXT? ;
boardLine   : NAME NAME+ ;
piece       : name TEXT (AS TEXT TEXT?)? ;
quantity    : name (LPAREN PAIR RPAREN (OF PIECE)?)? ;
setting     : name '=' optionValue ;
optionValue : MINUS? NUMBER | TEXT | 'true' | 'false' | name ;
name        : NAME | PAIR | 'board' | 'by' | 'option' | 'win' | 'draw' | 'score' ;

IF          : 'if' ;
RIF         : 'rif' ;
SUPPOSE     : 'suppose' ;
ELSE        : 'else' ;
AND         : 'And' | 'and' ;
OR          : 'Or' | 'or' ;
NOT         : 'Non' | 'not' ;
IN          : '⊆' | '∈' | 'in' ;
NOT_IN      : '⊄' | '⊈' | '∉' | '!in' ;
NE          : '≠' | '!=' ;
LE          : '≤' | '<=' ;
GE          : '≥' | '>=' ;
UNION       : '&' | '∪' | 'union' ;
INTER       : '∩' | 'inter' ;
WITHOUT     : '∖' | 'minus' ;
OF          : 'of' ;
RPAREN_OF   : ')of' ;  // Without this, p(m, n)ofANT(p) would read ofANT as a name.
FOR_ALL     : 'A(' ;
NOT_FOR_ALL : 'A≠(' | 'A!=(' ;
EXISTS      : 'E(' ;
PAIR        : 'p/q' | 'q/p' ;
LPAREN      : '(' ;
RPAREN      : ')' ;
LBRACE      : '{' ;
RBRACE      : '}' ;
COMMA       : ',' ;
MINUS       : '-' ;
NUMBER      : [0-9]+ ;
TEXT        : '"' ('\\' ~'\n' | ~["\\\n])* '"' ;
NAME        : LETTER (LETTER | [0-9])* ;
NEWLINE     : '\n' ;
COMMENT     : '#' ~'\n'* -> skip ;
SPACE       : ' '+ -> skip ;
STRAY       : . ;

// Letters are whole Unicode blocks, as in XML names, because the hundreds of ranges in \p{L} slow every start.
fragment LETTER
    : [a-zA-Z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u2C00-\u2DFF\u3040-\uD7FF\uF900-\uFDCF\u{10000}-\u{1EFFF}\u{20000}-\u{3FFFF}]
    ;
