//! What the five grammars call the same things.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Root,
    Class,
    Function,
    Constructor,
    Lambda,
    Block,

    If,
    Elif,
    Else,
    While,
    DoWhile,
    For,
    ForEach,
    Case,
    Label,
    /// `switch`, `try`, `with`.
    Compound,
    Return,
    Break,
    Continue,
    Goto,
    /// An expression as a statement.
    Simple,
    Declaration,
    /// `pass`, `throw` and the like.
    Plain,

    /// A declaration in a class.
    Field,
    Parameter,
    /// A name, with its first value.
    Declarator,
    ArrayDeclarator,
    PointerDeclarator,
    /// In C, a function's name with its parameters.
    Signature,

    Assignment,
    /// `++` or `--`.
    Update,
    /// In Python, a comparison may have more than two operands.
    Binary,
    Unary,
    Call,
    Arguments,
    Index,
    Member,
    New,
    /// A list, a tuple, or values in braces.
    List,
    Comprehension,
    Brackets,
    Name,
    Integer,
    Boolean,
    String,

    Error,
    Other,
}

impl Kind {
    pub(super) fn of(name: &str) -> Self {
        match name {
            "class_definition"
            | "class_declaration"
            | "record_declaration"
            | "enum_declaration"
            | "interface_declaration"
            | "struct_specifier"
            | "class_specifier" => Self::Class,
            "function_definition"
            | "function_declaration"
            | "method_declaration"
            | "method_definition" => Self::Function,
            "constructor_declaration" | "compact_constructor_declaration" => Self::Constructor,
            "lambda" | "lambda_expression" | "arrow_function" | "function_expression" => {
                Self::Lambda
            }
            "block" | "compound_statement" | "statement_block" | "constructor_body" => Self::Block,

            "if_statement" => Self::If,
            "elif_clause" => Self::Elif,
            "else_clause" => Self::Else,
            "while_statement" => Self::While,
            "do_statement" => Self::DoWhile,
            "for_statement" => Self::For,
            "for_range_loop" | "enhanced_for_statement" | "for_in_statement" => Self::ForEach,
            "case_statement"
            | "switch_block_statement_group"
            | "switch_case"
            | "switch_default" => Self::Case,
            "labeled_statement" => Self::Label,
            "switch_statement"
            | "switch_expression"
            | "match_statement"
            | "try_statement"
            | "try_with_resources_statement"
            | "with_statement" => Self::Compound,
            "return_statement" => Self::Return,
            "break_statement" => Self::Break,
            "continue_statement" => Self::Continue,
            "goto_statement" => Self::Goto,
            "expression_statement" => Self::Simple,
            "declaration"
            | "local_variable_declaration"
            | "lexical_declaration"
            | "variable_declaration" => Self::Declaration,
            "pass_statement" | "empty_statement" | "throw_statement" | "raise_statement"
            | "delete_statement" | "assert_statement" | "yield_statement" => Self::Plain,

            "field_declaration" => Self::Field,
            "parameter_declaration" | "optional_parameter_declaration" | "formal_parameter" => {
                Self::Parameter
            }
            "init_declarator" | "variable_declarator" => Self::Declarator,
            "array_declarator" => Self::ArrayDeclarator,
            "pointer_declarator" => Self::PointerDeclarator,
            "function_declarator" => Self::Signature,

            "assignment"
            | "augmented_assignment"
            | "assignment_expression"
            | "augmented_assignment_expression" => Self::Assignment,
            "update_expression" => Self::Update,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Self::Unary,
            "call" | "call_expression" | "method_invocation" => Self::Call,
            "argument_list" | "arguments" => Self::Arguments,
            "subscript" | "subscript_expression" | "array_access" => Self::Index,
            "attribute" | "field_expression" | "field_access" | "member_expression" => Self::Member,
            "new_expression" | "object_creation_expression" | "array_creation_expression" => {
                Self::New
            }
            "list" | "tuple" | "array" | "expression_list" | "pattern_list" | "tuple_pattern"
            | "list_pattern" | "array_pattern" | "initializer_list" | "array_initializer" => {
                Self::List
            }
            "list_comprehension"
            | "set_comprehension"
            | "dictionary_comprehension"
            | "generator_expression" => Self::Comprehension,
            "parenthesized_expression" | "condition_clause" => Self::Brackets,
            "identifier"
            | "field_identifier"
            | "property_identifier"
            | "shorthand_property_identifier_pattern" => Self::Name,
            "integer" | "number" | "number_literal" | "decimal_integer_literal" => Self::Integer,
            "true" | "false" => Self::Boolean,
            "string" | "string_literal" | "template_string" => Self::String,

            "ERROR" => Self::Error,
            _ => Self::Other,
        }
    }

    pub fn is_function(self) -> bool {
        matches!(self, Self::Function | Self::Constructor | Self::Lambda)
    }

    pub fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::DoWhile | Self::For | Self::ForEach)
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Self::Return | Self::Break | Self::Continue | Self::Goto)
    }

    /// Whether it has statements in it.
    pub fn is_compound(self) -> bool {
        self.is_loop() || matches!(self, Self::If | Self::Compound)
    }

    pub(super) fn is_statement(self) -> bool {
        self.is_compound()
            || self.is_jump()
            || matches!(self, Self::Simple | Self::Declaration | Self::Plain)
    }
}
